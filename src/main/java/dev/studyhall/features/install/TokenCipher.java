package dev.studyhall.features.install;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.studyhall.platform.slack.api.Credentials.Bot;
import dev.studyhall.platform.text.Phrase;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Encrypts tokens with AES-256-GCM. The workspace's id is authenticated too, so a token opens only in its own row. */
public final class TokenCipher {
    private static final int NONCE_BYTES = 12;
    private static final int TAG_BYTES = 16;

    private final SecretKeySpec key;

    public TokenCipher(String secretKey) {
        key = new SecretKeySpec(Secrets.sha256(secretKey), "AES");
    }

    /** What to tell the operator, if this key does not open them all. */
    public Optional<String> complaint(List<StoredToken> grants) {
        long unreadable = grants.stream()
                .filter(grant -> grant.sealedToken() != null && open(grant).isEmpty())
                .count();
        return unreadable == 0
                ? Optional.empty()
                : Optional.of(
                        "STUDYHALL_SECRET_KEY does not open the token of " + Phrase.count(unreadable, "workspace")
                                + ". Put back the key that was set at the install, or have each install the app again. No data is lost meanwhile.");
    }

    public StoredToken seal(String workspace, Bot bot) {
        byte[] nonce = Secrets.bytes(NONCE_BYTES);
        try {
            byte[] sealed = cipher(Cipher.ENCRYPT_MODE, nonce, workspace)
                    .doFinal(bot.token().getBytes(UTF_8));
            byte[] stored = ByteBuffer.allocate(nonce.length + sealed.length)
                    .put(nonce)
                    .put(sealed)
                    .array();
            return new StoredToken(
                    workspace,
                    bot.userId(),
                    Secrets.digest(bot.token()),
                    Base64.getEncoder().encodeToString(stored));
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Empty when it was sealed with another key or for another workspace, or has been altered. */
    public Optional<Bot> open(StoredToken grant) {
        if (grant.sealedToken() == null) {
            return Optional.empty();
        }
        try {
            byte[] stored = Base64.getDecoder().decode(grant.sealedToken());
            if (stored.length < NONCE_BYTES + TAG_BYTES) {
                return Optional.empty();
            }
            byte[] token = cipher(Cipher.DECRYPT_MODE, Arrays.copyOf(stored, NONCE_BYTES), grant.workspace())
                    .doFinal(stored, NONCE_BYTES, stored.length - NONCE_BYTES);
            return Optional.of(new Bot(new String(token, UTF_8), grant.botUser()));
        } catch (GeneralSecurityException | IllegalArgumentException unreadable) {
            return Optional.empty();
        }
    }

    private Cipher cipher(int mode, byte[] nonce, String workspace) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(mode, key, new GCMParameterSpec(TAG_BYTES * Byte.SIZE, nonce));
        cipher.updateAAD(workspace.getBytes(UTF_8));
        return cipher;
    }
}
