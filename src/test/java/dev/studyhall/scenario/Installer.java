package dev.studyhall.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.Studyhall;
import dev.studyhall.platform.slack.Manifest;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Sandbox;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;

/** One browser on its way through the OAuth install. It also plays the proxy: the public address is never contacted. */
public final class Installer {
    public static final String URL = "https://studyhall.example.com";
    public static final String KEY = "an-example-key-of-more-than-32-characters";

    private static final HttpClient HTTP = HttpClient.newHttpClient();

    private String cookie = "none=yet";

    /** Gives the sandbox the manifest for many workspaces, and returns that mode's settings but for the database. */
    public static Map<String, String> settings(Sandbox slack) {
        slack.install(Manifest.distributed("/quiz", true, URL + "/slack/events", URL + "/slack/oauth_redirect"));
        return Map.of(
                "SLACK_API_URL", slack.apiUrl(),
                "SLACK_CLIENT_ID", slack.clientId(),
                "SLACK_CLIENT_SECRET", slack.clientSecret(),
                "SLACK_SIGNING_SECRET", slack.signingSecret(),
                "STUDYHALL_URL", URL,
                "STUDYHALL_SECRET_KEY", KEY,
                "PORT", "0");
    }

    /** Installs the app in that person's workspace, through the bot at this address. */
    public static HttpResponse<String> install(URI bot, Person person) {
        Installer browser = new Installer();
        HttpResponse<String> page = browser.open(bot, person.allowInstall(browser.begin(bot)));
        assertThat(page.statusCode()).as(page.body()).isEqualTo(200);
        return page;
    }

    public URI begin(Studyhall bot) {
        return begin(bot.address());
    }

    public HttpResponse<String> open(Studyhall bot, URI link) {
        return open(bot.address(), link);
    }

    private URI begin(URI bot) {
        return URI.create(open(bot, URI.create(URL + "/slack/install"))
                .headers()
                .firstValue("Location")
                .orElseThrow());
    }

    private HttpResponse<String> open(URI bot, URI link) {
        assertThat(link.toString()).startsWith(URL + "/");
        HttpRequest request = HttpRequest.newBuilder(bot.resolve(link.toString().substring(URL.length())))
                .header("Cookie", cookie)
                .build();
        HttpResponse<String> response =
                HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
        response.headers().firstValue("Set-Cookie").ifPresent(set -> cookie = set.split(";", 2)[0]);
        return response;
    }
}
