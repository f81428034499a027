package dev.studyhall.features.install.slack;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.slack.api.methods.response.oauth.OAuthV2AccessResponse;
import dev.studyhall.features.install.Installations;
import dev.studyhall.features.install.OAuthApp;
import dev.studyhall.features.install.Secrets;
import dev.studyhall.platform.slack.Manifest;
import dev.studyhall.platform.slack.api.Credentials.Bot;
import dev.studyhall.platform.slack.api.Result;
import dev.studyhall.platform.slack.api.SlackApi;
import dev.studyhall.platform.slack.transport.HttpReply;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import okhttp3.HttpUrl;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** OAuth v2. A state works once, for ten minutes, and only in the browser that was given it. */
public final class InstallFlow {
    private static final Logger LOG = LoggerFactory.getLogger(InstallFlow.class);

    private final OAuthApp app;
    private final SlackApi api;
    private final Installations installations;
    private final ManyWorkspaces workspaces;
    private final InstallPages pages;
    private final boolean secure;
    private final String cookieName;

    public InstallFlow(
            OAuthApp app, SlackApi api, Installations installations, ManyWorkspaces workspaces, String command) {
        this.app = app;
        this.api = api;
        this.installations = installations;
        this.workspaces = workspaces;
        this.pages = new InstallPages(app.installUrl(), command);
        this.secure = app.url().startsWith("https:");
        // The prefix keeps a neighbouring subdomain from planting the cookie.
        this.cookieName = (secure ? "__Host-" : "") + "studyhall-install";
    }

    /** Sends the browser to Slack's consent page. It keeps a cookie that it has, so that an earlier tab still works. */
    public HttpReply begin(Map<String, String> query, Map<String, String> cookies) {
        return guarded(() -> {
            String browser = Optional.ofNullable(cookies.get(cookieName))
                    .filter(Secrets::isWellFormed)
                    .orElseGet(Secrets::fresh);
            String state = Secrets.fresh();
            installations.begin(digest(state, browser));
            HttpUrl consent = requireNonNull(api.url().newBuilder("../oauth/v2/authorize"))
                    .addQueryParameter("client_id", app.clientId())
                    .addQueryParameter("scope", String.join(",", Manifest.scopes(!"no".equals(query.get("history")))))
                    .addQueryParameter("redirect_uri", app.redirectUrl())
                    .addQueryParameter("state", state)
                    .build();
            return pages.redirect(consent.toString())
                    .with(
                            "Set-Cookie",
                            cookieName + "=" + browser + "; Max-Age=" + Installations.STATE_LIFE.toSeconds()
                                    + "; Path=/; HttpOnly; SameSite=Lax" + (secure ? "; Secure" : ""));
        });
    }

    public HttpReply finish(Map<String, String> query, Map<String, String> cookies) {
        return guarded(() -> {
            boolean ours =
                    installations.resume(digest(query.getOrDefault("state", ""), cookies.getOrDefault(cookieName, "")));
            if ("access_denied".equals(query.get("error"))) {
                return pages.denied();
            }
            String code = query.get("code");
            return !ours ? pages.expired() : code == null ? pages.failed() : exchange(code);
        });
    }

    private HttpReply exchange(String code) {
        Result<OAuthV2AccessResponse> result = api.call(
                null,
                slack -> slack.oauthV2Access(request -> request.clientId(app.clientId())
                        .clientSecret(app.clientSecret())
                        .redirectUri(app.redirectUrl())
                        .code(code)));
        OAuthV2AccessResponse access = result.ok().orElse(null);
        if (access == null) {
            return unexchanged(result.failure());
        }
        if (access.isEnterpriseInstall() || access.getTeam() == null) {
            return pages.organisationWide();
        }
        if (access.getAccessToken() == null || access.getRefreshToken() != null) {
            LOG.error("An install brought no lasting bot token. Studyhall needs an app with token rotation off");
            return pages.failed();
        }
        String workspace = access.getTeam().getId();
        workspaces.installed(
                workspace,
                new Bot(access.getAccessToken(), access.getBotUserId()),
                access.getAuthedUser().getId());
        return pages.installed(
                requireNonNullElse(access.getTeam().getName(), "your workspace"), workspace, access.getAppId());
    }

    private HttpReply unexchanged(Result.Failed<?> failure) {
        if (failure.error().equals("invalid_code") || failure.error().equals("code_already_used")) {
            return pages.expired();
        }
        LOG.warn(
                "An install failed ({}){}",
                failure.error(),
                failure.kind() == Result.Kind.REFUSED
                        ? ". Check SLACK_CLIENT_ID, SLACK_CLIENT_SECRET and STUDYHALL_URL"
                        : "");
        return pages.failed();
    }

    /** Left to the server, a failure would be logged with the address, which holds the code and the state. */
    private HttpReply guarded(Supplier<HttpReply> step) {
        try {
            return step.get();
        } catch (RuntimeException failure) {
            LOG.error("An install failed", failure);
            return pages.failed();
        }
    }

    private static String digest(String state, String browser) {
        return Secrets.digest(state + " " + browser);
    }
}
