package qboard.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.Signature;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.time.Duration;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import qboard.text.InputException;

/** Signs this board's messages, and opens only those of a board that knows the code. */
final class Envelopes {
    static final int MAX_BYTES = 512 << 10;

    private static final String HEAD = "qboard-link 1";
    private static final String SIGNATURE = "Ed25519";
    private static final String MAC = "HmacSHA256";
    private static final int TOPIC_DIGITS = 24;
    private static final Pattern FORM = Pattern.compile(
            "(?s)(" + HEAD + "\nkey (\\S{1,100}) (\\S{1,100})\nseen ([0-9]{1,6})\n(.*))sig (\\S{1,100})");

    /**
     * All that a board has said.
     *
     * @param seen how many of the other's lines it has
     */
    record Letter(String key, int seen, List<String> lines) {}

    private final byte[] secret;
    private final boolean hosting;
    private final String publicKey;
    private final String privateKey;

    Envelopes(Code code, boolean hosting, String publicKey, String privateKey) {
        this.secret = code.stretched();
        this.hosting = hosting;
        this.publicKey = publicKey;
        this.privateKey = privateKey;
    }

    /** A public key, and then its private one. */
    static List<String> freshKeys() {
        try {
            KeyPair keys = KeyPairGenerator.getInstance(SIGNATURE).generateKeyPair();
            return List.of(
                    text(keys.getPublic().getEncoded()), text(keys.getPrivate().getEncoded()));
        } catch (GeneralSecurityException e) {
            throw new AssertionError("Java 17 has Ed25519", e);
        }
    }

    /** A game may wait for days, so its letters have no end of life. */
    Channel.Topic kept() {
        return new Channel.Topic(ownTopic(), Duration.ofSeconds(Broker.REPEAT_SECONDS), Optional.empty());
    }

    String ownTopic() {
        return topic(hosting);
    }

    String peersTopic() {
        return topic(!hosting);
    }

    private String topic(boolean ofHost) {
        return "qboard/1/link/" + mac("topic").substring(0, TOPIC_DIGITS) + (ofHost ? "/host" : "/join");
    }

    byte[] seal(int seen, List<String> lines) {
        String body = HEAD + "\nkey " + publicKey + " " + mac(ownTopic() + publicKey) + "\nseen " + seen + "\n"
                + lines.stream().map(line -> line + "\n").collect(Collectors.joining());
        try {
            Signature signer = Signature.getInstance(SIGNATURE);
            signer.initSign(
                    KeyFactory.getInstance(SIGNATURE).generatePrivate(new PKCS8EncodedKeySpec(bytes(privateKey))));
            signer.update((ownTopic() + body).getBytes(UTF_8));
            return (body + "sig " + text(signer.sign())).getBytes(UTF_8);
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new InputException("the link's key is damaged", "leave the game, and begin another", e);
        }
    }

    /** Empty for anything but the other board's own words. Once its key is {@code known}, no other will do. */
    Optional<Letter> open(byte[] message, String known) {
        Matcher parts = FORM.matcher(message.length > MAX_BYTES ? "" : new String(message, UTF_8));
        if (!parts.matches()
                || !(known.isEmpty() || known.equals(parts.group(2)))
                || !MessageDigest.isEqual(
                        mac(peersTopic() + parts.group(2)).getBytes(UTF_8),
                        parts.group(3).getBytes(UTF_8))) {
            return Optional.empty();
        }
        try {
            Signature verifier = Signature.getInstance(SIGNATURE);
            verifier.initVerify(
                    KeyFactory.getInstance(SIGNATURE).generatePublic(new X509EncodedKeySpec(bytes(parts.group(2)))));
            verifier.update((peersTopic() + parts.group(1)).getBytes(UTF_8));
            return verifier.verify(bytes(parts.group(6)))
                    ? Optional.of(new Letter(
                            parts.group(2),
                            Integer.parseInt(parts.group(4)),
                            parts.group(5).lines().toList()))
                    : Optional.empty();
        } catch (GeneralSecurityException | IllegalArgumentException forged) {
            return Optional.empty();
        }
    }

    private String mac(String text) {
        try {
            Mac mac = Mac.getInstance(MAC);
            mac.init(new SecretKeySpec(secret, MAC));
            return HexFormat.of().formatHex(mac.doFinal(text.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new AssertionError("every Java has HMAC", e);
        }
    }

    private static String text(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }

    private static byte[] bytes(String text) {
        return Base64.getDecoder().decode(text);
    }
}
