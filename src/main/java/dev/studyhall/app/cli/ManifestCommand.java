package dev.studyhall.app.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.app.Endpoints;
import dev.studyhall.app.Settings;
import dev.studyhall.features.install.OAuthApp;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.slack.Manifest;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(name = "manifest", description = "Print the Slack app's manifest, and a link that creates the app from it.")
public final class ManifestCommand implements Runnable {
    private final Settings settings;
    private final PrintWriter out;
    private final PrintWriter err;

    @CommandLine.Option(
            names = "--no-history",
            description =
                    "Leave out the scopes that read messages. An organiser then decides whether an unconfirmed post is sent again.")
    private boolean noHistory;

    @CommandLine.Option(
            names = "--url",
            paramLabel = "URL",
            description = "The bot's public https address, to use HTTP instead of Socket Mode.")
    private @Nullable String url;

    @CommandLine.Option(
            names = "--many-workspaces",
            description =
                    "For an app that any workspace can install, at --url or STUDYHALL_URL. Implied by that mode's settings.")
    private boolean many;

    public ManifestCommand(Settings settings, PrintWriter out, PrintWriter err) {
        this.settings = settings;
        this.out = out;
        this.err = err;
    }

    @Override
    public void run() {
        JsonNode manifest = manifest();
        out.println(manifest.toPrettyString());
        err.println("Open this link to create the app in your workspace:\n" + Manifest.link(manifest));
    }

    private JsonNode manifest() {
        if (many || settings.servesMany()) {
            String base = url == null ? settings.publicUrl() : base(url);
            return Manifest.distributed(
                    settings.command(), !noHistory, base + Endpoints.SLACK_EVENTS, base + OAuthApp.REDIRECT);
        }
        return Manifest.of(settings.command(), !noHistory, url == null ? null : base(url) + Endpoints.SLACK_EVENTS);
    }

    private static String base(String typed) {
        String base = Settings.webAddress("--url", typed, "https://studyhall.example.com");
        if (!base.startsWith("https://")) {
            throw new OperatorException(
                    "Slack sends requests only to https addresses, like https://studyhall.example.com");
        }
        return base.replaceFirst(Endpoints.SLACK_EVENTS + "$", "");
    }
}
