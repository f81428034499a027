package dev.studyhall.platform.slack.api;

import com.slack.api.methods.response.auth.AuthTestResponse;
import dev.studyhall.platform.OperatorException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The workspace that a bot token belongs to. */
public record Installation(String workspace, String name, Credentials.Bot bot, Set<String> scopes) {

    /** Asks Slack, or throws a {@link OperatorException} that says how to mend the token or the connection. */
    public static Installation of(SlackApi api, String token) {
        Result<Installation> result = ask(api, token);
        return result.ok()
                .orElseThrow(
                        () -> Tokens.fault(
                                result.failure(),
                                "SLACK_BOT_TOKEN",
                                "Install the app to your workspace, then copy the Bot User OAuth Token from OAuth & Permissions."));
    }

    public static Result<Installation> ask(SlackApi api, String token) {
        return api.call(token, slack -> slack.authTest(request -> request)).map(auth -> read(auth, token));
    }

    private static Installation read(AuthTestResponse auth, String token) {
        if (auth.getBotId() == null) {
            throw new OperatorException(
                    "SLACK_BOT_TOKEN is not a bot's token. Copy the Bot User OAuth Token from OAuth & Permissions.");
        }
        Set<String> scopes = auth.getHttpResponseHeaders().getOrDefault("x-oauth-scopes", List.of()).stream()
                .flatMap(header -> Arrays.stream(header.split(",")))
                .map(String::strip)
                .collect(Collectors.toSet());
        return new Installation(auth.getTeamId(), auth.getTeam(), new Credentials.Bot(token, auth.getUserId()), scopes);
    }
}
