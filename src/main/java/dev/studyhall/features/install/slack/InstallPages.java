package dev.studyhall.features.install.slack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.studyhall.features.install.Secrets;
import dev.studyhall.platform.slack.transport.HttpReply;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Map;
import okhttp3.HttpUrl;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** What an installer sees in the browser. Text goes in through the DOM, which escapes it. */
final class InstallPages {
    private static final String HTML = "text/html; charset=utf-8";

    private record Link(String label, String url) {}

    private final Document template = template();
    private final Map<String, String> headers = Map.of(
            "Content-Security-Policy",
            "default-src 'none'; style-src 'sha256-"
                    + Base64.getEncoder()
                            .encodeToString(
                                    Secrets.sha256(template.expectFirst("style").data()))
                    + "'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
            "Cache-Control",
            "no-store",
            "Referrer-Policy",
            "no-referrer",
            "X-Content-Type-Options",
            "nosniff");
    private final String installUrl;
    private final String command;

    InstallPages(String installUrl, String command) {
        this.installUrl = installUrl;
        this.command = command;
    }

    HttpReply redirect(String url) {
        return new HttpReply(302, HTML, "", headers).with("Location", url);
    }

    HttpReply installed(String name, String workspace, String appId) {
        HttpUrl slack = HttpUrl.get("https://slack.com/app_redirect")
                .newBuilder()
                .addQueryParameter("app", appId)
                .addQueryParameter("team", workspace)
                .build();
        Document page = page(
                "Studyhall is in " + name,
                "Your first question is a tap away, in your messages with Studyhall.",
                new Link("Open Slack", slack.toString()));
        page.expectFirst(".mark").addClass("good").text("✓");
        page.expectFirst("main")
                .appendElement("p")
                .addClass("next")
                .appendText("For a daily question, type ")
                .appendChild(page.createElement("code").text(command + " setup"))
                .appendText(" in your group’s channel.");
        return reply(200, page);
    }

    HttpReply denied() {
        return problem(
                200,
                "Nothing was installed",
                "The install was cancelled in Slack, so Studyhall was given no access.",
                "Start again");
    }

    HttpReply expired() {
        return problem(
                400,
                "This link has expired",
                "An install link works once, for ten minutes, in the browser that opened it. Starting again takes a moment and loses nothing.",
                "Start again");
    }

    HttpReply organisationWide() {
        return problem(
                400,
                "Choose one workspace",
                "Studyhall cannot be installed across an Enterprise Grid organisation, and has not kept this access. Remove the app from the organisation, then add it to each workspace that wants it.",
                "Add to a workspace");
    }

    HttpReply failed() {
        return problem(
                503,
                "The install did not finish",
                "Something went wrong between Studyhall and Slack. If it happens again, tell whoever runs Studyhall: its log has the reason.",
                "Try again");
    }

    private HttpReply problem(int status, String heading, String text, String label) {
        return reply(status, page(heading, text, new Link(label, installUrl)));
    }

    private Document page(String heading, String text, Link link) {
        Document page = template.clone();
        page.title(heading);
        page.expectFirst("h1").text(heading);
        page.expectFirst(".text").text(text);
        page.expectFirst("a").text(link.label()).attr("href", link.url());
        return page;
    }

    private HttpReply reply(int status, Document page) {
        return new HttpReply(status, HTML, page.outerHtml(), headers);
    }

    private static Document template() {
        try (InputStream html = requireNonNull(InstallPages.class.getResourceAsStream("/install/page.html"))) {
            Document template = Jsoup.parse(html, UTF_8.name(), "");
            template.outputSettings().prettyPrint(false);
            return template;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
