package dev.studyhall.features.install;

/**
 * The app as Slack's OAuth knows it.
 *
 * @param url the bot's public address, without a closing slash
 */
public record OAuthApp(String clientId, String clientSecret, String url) {
    public static final String INSTALL = "/slack/install";
    public static final String REDIRECT = "/slack/oauth_redirect";

    public String installUrl() {
        return url + INSTALL;
    }

    public String redirectUrl() {
        return url + REDIRECT;
    }

    @Override
    public String toString() {
        return "App " + clientId;
    }
}
