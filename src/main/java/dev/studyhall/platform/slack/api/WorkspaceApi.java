package dev.studyhall.platform.slack.api;

import com.slack.api.methods.Methods;
import com.slack.api.methods.SlackApiTextResponse;
import dev.studyhall.platform.slack.api.Credentials.Bot;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** Calls Slack as a workspace's bot: with its present token, and at its own pace. */
public final class WorkspaceApi {
    /** Not {@code invalid_auth}: Slack also says that of a good token from an address that the app does not allow. */
    private static final Set<String> DEAD = Set.of("token_revoked", "account_inactive");

    /** The call took no effect, and a reinstall may have brought a token that works. */
    private static final Set<String> OUTDATED =
            Set.of("token_revoked", "account_inactive", "invalid_auth", "token_expired", "missing_scope");

    private final SlackApi api;
    private final Credentials credentials;
    private final CallLimiter pace;
    private final MeterRegistry meters;

    public WorkspaceApi(SlackApi api, Credentials credentials, Clock clock, MeterRegistry meters) {
        this.api = api;
        this.credentials = credentials;
        this.pace = new CallLimiter(clock);
        this.meters = meters;
    }

    public <T extends SlackApiTextResponse> Result<T> call(String workspace, String method, SlackApi.Call<T> call) {
        return paced(workspace, method, token -> api.call(token, call));
    }

    /** For when a member is waiting: gives up within Slack's three seconds. */
    public <T extends SlackApiTextResponse> Result<T> callQuickly(
            String workspace, String method, SlackApi.Call<T> call) {
        return paced(workspace, method, token -> api.callQuickly(token, call));
    }

    /** Whether Slack has asked for a pause, so that there is no point in preparing a call. */
    public boolean isPaused(String workspace, String method) {
        return pace.isPaused(workspace, method);
    }

    public Result<?> openModal(String workspace, String triggerId, String viewJson) {
        return paced(workspace, Methods.VIEWS_OPEN, token -> api.openModal(token, triggerId, viewJson));
    }

    /** For what needs no token. */
    public SlackApi connection() {
        return api;
    }

    Credentials credentials() {
        return credentials;
    }

    <T> Result<T> inTurn(String workspace, String channel, Supplier<Result<T>> post) {
        Duration wait = pace.admitPost(workspace, channel);
        if (!wait.isZero()) {
            return heldBack(wait);
        }
        Result<T> result = post.get();
        pace.posted(workspace, channel);
        return result;
    }

    Result<String> directChannel(String workspace, String member) {
        return call(
                        workspace,
                        Methods.CONVERSATIONS_OPEN,
                        slack -> slack.conversationsOpen(request -> request.users(List.of(member))))
                .map(opened -> opened.getChannel().getId());
    }

    private <T> Result<T> paced(String workspace, String method, Function<String, Result<T>> call) {
        Duration wait = pace.admit(workspace, method);
        if (!wait.isZero()) {
            return heldBack(wait);
        }
        Result<T> result = authorised(workspace, call);
        if (result instanceof Result.Failed<T> failed) {
            if (!failed.retryAfter().isZero()) {
                pace.pause(workspace, method, failed.retryAfter());
            }
            meters.counter(
                            "studyhall.slack.failures",
                            "method",
                            method,
                            "kind",
                            failed.kind().name().toLowerCase(Locale.ROOT))
                    .increment();
        }
        return result;
    }

    private <T> Result<T> authorised(String workspace, Function<String, Result<T>> call) {
        Bot bot = credentials.of(workspace).orElse(null);
        if (bot == null) {
            return new Result.Failed<>(Result.Kind.NOT_DONE, "no token", Duration.ZERO);
        }
        Result<T> result = call.apply(bot.token());
        if (failsWith(result, OUTDATED)) {
            Optional<Bot> present = credentials.reread(workspace);
            if (present.isPresent() && !present.get().equals(bot)) {
                bot = present.get();
                result = call.apply(bot.token());
            }
        }
        if (failsWith(result, DEAD)) {
            credentials.revoked(workspace, bot);
        }
        return result;
    }

    private static boolean failsWith(Result<?> result, Set<String> errors) {
        return result instanceof Result.Failed<?> failed && errors.contains(failed.error());
    }

    private static <T> Result<T> heldBack(Duration wait) {
        return new Result.Failed<>(Result.Kind.NOT_DONE, Result.HELD_BACK, wait);
    }
}
