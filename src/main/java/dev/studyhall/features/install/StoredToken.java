package dev.studyhall.features.install;

import org.jspecify.annotations.Nullable;

/**
 * What is kept of a workspace's bot token.
 *
 * @param fingerprint tells one token from another without revealing either
 * @param sealedToken encrypted, in Base64; null when the token comes from the environment
 */
public record StoredToken(
        String workspace,
        String botUser,
        String fingerprint,
        @Nullable String sealedToken) {}
