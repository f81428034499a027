package dev.studyhall.platform.slack.api;

import dev.studyhall.platform.OperatorException;

/** Explains why Slack did not take a token. */
public final class Tokens {
    private Tokens() {}

    /** A Socket Mode address, good for one connection. */
    public static String socketUrl(SlackApi api, String appToken) {
        Result<String> result = askForSocket(api, appToken);
        return result.ok()
                .orElseThrow(
                        () -> fault(
                                result.failure(),
                                "SLACK_APP_TOKEN",
                                "Under Basic Information, App-Level Tokens, make one with the scope connections:write, and check that Socket Mode is on."));
    }

    public static Result<String> askForSocket(SlackApi api, String appToken) {
        return api.call(appToken, slack -> slack.appsConnectionsOpen(request -> request.token(appToken)))
                .map(opened -> opened.getUrl());
    }

    /** Slack's reason, or a thrown {@link OperatorException} when the failure says nothing about the token. */
    public static String refusal(Result.Failed<?> failure) {
        if (failure.error().equals("ratelimited")) {
            throw new OperatorException("Slack is limiting this app's requests. Try again in a minute.");
        }
        if (failure.kind() == Result.Kind.UNCERTAIN || failure.error().equals("no connection")) {
            throw new OperatorException("Slack cannot be reached (" + failure.error()
                    + "). Check the network, and SLACK_API_URL if you set it.");
        }
        return failure.error();
    }

    static OperatorException fault(Result.Failed<?> failure, String setting, String fix) {
        return new OperatorException("Slack refused " + setting + " (" + refusal(failure) + "). " + fix);
    }
}
