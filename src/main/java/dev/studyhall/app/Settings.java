package dev.studyhall.app;

import dev.studyhall.features.install.OAuthApp;
import dev.studyhall.features.install.TokenCipher;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.database.Database;
import dev.studyhall.platform.database.backup.BackupFolder;
import dev.studyhall.platform.database.postgres.Postgres;
import dev.studyhall.platform.slack.api.SlackApi;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The environment's settings. An empty variable counts as unset. No message here repeats a secret. */
public final class Settings {
    /**
     * How Slack reaches the bot.
     *
     * @param secret the app token for Socket Mode, or else the signing secret
     */
    public record Transport(boolean isSocket, String secret) {
        @Override
        public String toString() {
            return isSocket ? "Socket Mode" : "HTTP";
        }
    }

    /** What serving many workspaces takes, besides the signing secret. */
    record Hosting(OAuthApp app, TokenCipher cipher) {}

    /** One for answers, two for scheduled work and two for other requests. */
    public static final int SMALLEST_POOL = 5;

    private static final String CREDENTIALS = "It is under Basic Information, App Credentials";
    private static final String EXAMPLE_URL = "https://studyhall.example.com";

    private static final String STEPS = """
            Studyhall needs two tokens from Slack. Getting them takes about five minutes:

              1. Run `./studyhall manifest` and open the link that it prints. Pick your workspace, then Create.
              2. Under Basic Information, App-Level Tokens, generate a token with the scope connections:write.
              3. Under Install App, install it to the workspace and copy the Bot User OAuth Token.
              4. Start the bot with both:

                   export SLACK_APP_TOKEN=xapp-...
                   export SLACK_BOT_TOKEN=xoxb-...
                   ./studyhall serve

              5. In a channel, type: /quiz setup pmle 09:00 weekdays

            To serve many workspaces instead, see docs/hosting.md.""";

    private final Map<String, String> environment;

    public Settings(Map<String, String> environment) {
        this.environment = Map.copyOf(environment);
    }

    public String botToken() {
        return token("SLACK_BOT_TOKEN", "xoxb-")
                .orElseThrow(() -> new OperatorException("SLACK_BOT_TOKEN is not set. " + STEPS));
    }

    /** Whether workspaces come through OAuth. Any setting of that mode selects it, so that a missing one is named. */
    public boolean servesMany() {
        return value("SLACK_CLIENT_ID").or(() -> value("SLACK_CLIENT_SECRET")).isPresent()
                || (value("SLACK_BOT_TOKEN").isEmpty()
                        && value("STUDYHALL_URL")
                                .or(() -> value("STUDYHALL_SECRET_KEY"))
                                .isPresent());
    }

    Hosting hosting() {
        return new Hosting(oauthApp(), cipher());
    }

    public OAuthApp oauthApp() {
        for (String name : List.of("SLACK_BOT_TOKEN", "SLACK_APP_TOKEN")) {
            if (value(name).isPresent()) {
                throw new OperatorException(
                        name
                                + " is for one workspace, and SLACK_CLIENT_ID and SLACK_CLIENT_SECRET are for many. Unset one kind.");
            }
        }
        return new OAuthApp(
                needed("SLACK_CLIENT_ID", "\\d+\\.\\d+", CREDENTIALS + ", like 1234567890.1234567890."),
                needed("SLACK_CLIENT_SECRET", "[\\w-]+", CREDENTIALS + ", like 0123456789abcdef0123456789abcdef."),
                publicUrl());
    }

    public TokenCipher cipher() {
        return new TokenCipher(
                needed(
                        "STUDYHALL_SECRET_KEY",
                        "\\p{Graph}{32,}",
                        "It encrypts the workspaces' tokens: at least 32 random characters, like the output of `openssl rand -hex 32`. Keep a copy."));
    }

    /** Slack sends an installer back only to https, or to their own machine. */
    public String publicUrl() {
        return webAddress(
                "STUDYHALL_URL",
                needed(
                        "STUDYHALL_URL",
                        "https://[^?#@\\s()]+|http://(localhost|127\\.0\\.0\\.1)(:\\d+)?/?",
                        "It is the bot's public https address, like " + EXAMPLE_URL),
                EXAMPLE_URL);
    }

    public Optional<String> metricsToken() {
        return value("STUDYHALL_METRICS_TOKEN")
                .map(set -> needed(
                        "STUDYHALL_METRICS_TOKEN",
                        "\\p{Graph}+",
                        "It is one word, like the output of `openssl rand -hex 16`."));
    }

    /** An app token wins over a signing secret, as it does in Slack. */
    public Transport transport() {
        if (servesMany()) {
            return new Transport(false, signingSecret());
        }
        return token("SLACK_APP_TOKEN", "xapp-")
                .map(token -> new Transport(true, token))
                .or(() -> value("SLACK_SIGNING_SECRET").map(set -> new Transport(false, signingSecret())))
                .orElseThrow(
                        () -> new OperatorException(
                                "Set SLACK_APP_TOKEN (xapp-...) for Socket Mode, or SLACK_SIGNING_SECRET for HTTP."
                                        + " Both are under Basic Information. Studyhall takes no HTTP request that it cannot verify."));
    }

    public String apiUrl() {
        return value("SLACK_API_URL")
                .map(url -> webAddress("SLACK_API_URL", url, SlackApi.DEFAULT_URL) + "/")
                .orElse(SlackApi.DEFAULT_URL);
    }

    public SlackApi slackApi() {
        return new SlackApi(
                apiUrl(), value("HTTPS_PROXY").or(() -> value("HTTP_PROXY")).orElse(null));
    }

    public String command() {
        String name = value("STUDYHALL_COMMAND")
                .orElse("/quiz")
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^/", "");
        if (!name.matches("[a-z0-9_-]{1,31}")) {
            throw new OperatorException(
                    "STUDYHALL_COMMAND must be one word of at most 31 letters, digits, dashes and underscores, like /study.");
        }
        return "/" + name;
    }

    public String host() {
        return value("STUDYHALL_HOST")
                .map(set -> needed(
                        "STUDYHALL_HOST",
                        "[\\w.-]+|\\[?[\\p{XDigit}.]*(:[\\p{XDigit}.]*){2,}]?",
                        "It is a name or an address without a port, like 127.0.0.1 or 0.0.0.0."))
                .orElse("127.0.0.1");
    }

    /** 0 takes any free port. */
    public int port() {
        String port = value("PORT").orElse("3000");
        if (!port.matches("\\d{1,5}") || Integer.parseInt(port) > 65_535) {
            throw new OperatorException("PORT must be a number up to 65535, like 3000.");
        }
        return Integer.parseInt(port);
    }

    public int poolSize() {
        String size = value("DATABASE_POOL_SIZE").orElse(Integer.toString(Database.DEFAULT_POOL_SIZE));
        if (!size.matches("\\d{1,3}") || Integer.parseInt(size) < SMALLEST_POOL) {
            throw new OperatorException(
                    "DATABASE_POOL_SIZE must be a number from " + SMALLEST_POOL + " to 999, like 10.");
        }
        return Integer.parseInt(size);
    }

    public Postgres openPostgres() {
        return value("DATABASE_URL").map(Postgres::external).orElseGet(() -> Postgres.embedded(dataFolder()));
    }

    /** The address without a closing slash, or a fault that names where it came from. */
    public static String webAddress(String name, String url, String example) {
        try {
            URI uri = new URI(url);
            if (uri.getHost() != null
                    && uri.getPort() <= 65_535
                    && String.valueOf(uri.getScheme()).matches("https?")) {
                return url.replaceFirst("/+$", "");
            }
        } catch (URISyntaxException malformed) {
            // Reported below, in the same words as an address without a host.
        }
        throw new OperatorException(name + " must be a web address, like " + example);
    }

    private String signingSecret() {
        return needed("SLACK_SIGNING_SECRET", "[^\\s\"']+", CREDENTIALS + ", like 0123456789abcdef0123456789abcdef.");
    }

    private String needed(String name, String pattern, String advice) {
        String value = value(name).orElseThrow(() -> new OperatorException(name + " is not set. " + advice));
        if (!value.matches(pattern)) {
            throw new OperatorException(name + " is malformed. " + advice);
        }
        return value;
    }

    public Optional<BackupFolder> backups() {
        return value("STUDYHALL_BACKUPS").map(folder -> new BackupFolder(path(folder)));
    }

    /** Empty when the database is external. */
    public Optional<Path> embeddedFolder() {
        return value("DATABASE_URL").isPresent() ? Optional.empty() : Optional.of(dataFolder());
    }

    /** A leading ~ is the home folder, as in a shell. */
    public Path path(String typed) {
        String home = value("HOME").orElse(System.getProperty("user.home"));
        return typed.startsWith("~/") ? Path.of(home, typed.substring(2)) : Path.of(typed);
    }

    private Path dataFolder() {
        return path(value("STUDYHALL_DATA").orElse("~/.local/share/studyhall"));
    }

    private Optional<String> token(String name, String prefix) {
        Optional<String> token = value(name);
        if (token.isPresent() && !token.get().matches(prefix + "[\\p{Graph}&&[^\"']]+")) {
            throw new OperatorException(name + " must start with " + prefix + " and hold no spaces or quotes, like "
                    + prefix + "1234-abcd. Check that the two tokens are not swapped.");
        }
        return token;
    }

    private Optional<String> value(String name) {
        return Optional.ofNullable(environment.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }
}
