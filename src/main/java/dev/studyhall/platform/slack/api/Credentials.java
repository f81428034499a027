package dev.studyhall.platform.slack.api;

import java.util.Optional;

/** Where each workspace's bot token comes from. */
public interface Credentials {
    record Bot(String token, String userId) {
        @Override
        public String toString() {
            return "Bot " + userId;
        }
    }

    /** Cheap enough for every click, so it may be one that a reinstall through another replica has replaced. */
    Optional<Bot> of(String workspace);

    /** The present one, whatever was remembered. */
    Optional<Bot> reread(String workspace);

    /** Slack has said that this token will never work again. */
    void revoked(String workspace, Bot bot);
}
