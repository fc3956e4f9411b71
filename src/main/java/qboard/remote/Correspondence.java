package qboard.remote;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import qboard.chess.Side;
import qboard.game.Names;
import qboard.remote.Statement.Verb;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.Message;

/** All that two boards have said in one game, and this one's secrets. Each change is stored before it can be sent. */
final class Correspondence {
    /** Far more than the longest game takes, and within a message's size. */
    private static final int MAX_LINES = 8_000;

    private final SecretFile file;
    private final Envelopes envelopes;
    private ObjectNode stored;
    // These follow from what is stored, and are asked for at every change on the board.
    private final Map<String, Said> logs = new HashMap<>();
    private @Nullable Ledger ledger;
    private byte @Nullable [] sealed;

    private Correspondence(SecretFile file, ObjectNode stored) {
        this.file = file;
        this.stored = stored;
        this.envelopes = new Envelopes(code(), hosting(), text("public"), text("private"));
    }

    /** With terms, this board is the host. */
    static Correspondence begin(SecretFile file, Code code, Optional<Terms> terms) {
        List<String> keys = Envelopes.freshKeys();
        ObjectNode stored = Json.object()
                .put("code", code.letters())
                .put("hosting", terms.isPresent())
                .put("public", keys.get(0))
                .put("private", keys.get(1));
        stored.set(
                "own",
                Json.array(terms.stream()
                        .map(offered -> new Statement(0, Verb.TERMS, offered.toString()).toString())
                        .toList()));
        file.write(stored);
        return new Correspondence(file, stored);
    }

    static Optional<Correspondence> resume(SecretFile file) {
        return file.read() instanceof ObjectNode stored && stored.has("code")
                ? Optional.of(new Correspondence(file, stored))
                : Optional.empty();
    }

    private String text(String key) {
        return stored.path(key).asText();
    }

    private List<String> lines(String key) {
        return Json.texts(stored.path(key));
    }

    private void change(Consumer<ObjectNode> edit) {
        ObjectNode next = stored.deepCopy();
        edit.accept(next);
        file.write(next);
        stored = next;
        logs.clear();
        ledger = null;
        sealed = null;
    }

    Code code() {
        return new Code(text("code"));
    }

    boolean hosting() {
        return stored.path("hosting").asBoolean();
    }

    Envelopes envelopes() {
        return envelopes;
    }

    Said own() {
        return said("own");
    }

    Said peer() {
        return said("peer");
    }

    private Said said(String key) {
        return logs.computeIfAbsent(
                key,
                whose -> new Said(lines(whose).stream().map(Statement::parse).toList()));
    }

    /** Empty until the host has been heard. */
    Optional<Terms> terms() {
        return (hosting() ? own() : peer()).at(0, Verb.TERMS).map(Terms::parse);
    }

    Side ownSide() {
        Side host = terms().orElseThrow().host();
        return hosting() ? host : host.other();
    }

    String peersKey() {
        return text("peerKey");
    }

    String peersName() {
        return peer().at(0, Verb.NAME).orElse("");
    }

    /** Whether the host has chosen another board that had the code. */
    boolean isPassedOver() {
        return !hosting()
                && peer().at(0, Verb.WITH)
                        .filter(key -> !key.equals(text("public")))
                        .isPresent();
    }

    /** The terms must be known. */
    Ledger ledger() {
        if (ledger == null) {
            boolean white = ownSide() == Side.WHITE;
            ledger = new Ledger(terms().orElseThrow().variant(), white ? own() : peer(), white ? peer() : own());
        }
        return ledger;
    }

    void say(int step, Verb verb, String text) {
        change(json -> json.withArrayProperty("own").add(new Statement(step, verb, text).toString()));
    }

    /** The share is stored with its commitment, so that there is no second try. */
    void commit(Share share) {
        change(json -> json.put("share", share.toString())
                .withArrayProperty("own")
                .add(new Statement(share.step(), Verb.COMMIT, share.commitment()).toString()));
    }

    void reveal(int step) {
        say(step, Verb.REVEAL, text("share"));
    }

    /** How many of the ledger's take-backs the game here has had. */
    int takeBacks() {
        return stored.path("takeBacks").asInt();
    }

    void tookBack(int count) {
        change(json -> json.put("takeBacks", count));
    }

    /** What the other board has done that no log can show; empty if nothing. */
    String misdeed() {
        return text("misdeed");
    }

    byte[] letter() {
        if (sealed == null) {
            sealed = envelopes.seal(lines("peer").size(), lines("own"));
        }
        return sealed.clone();
    }

    /** Whether the other board has all that this one has said. */
    boolean isDelivered() {
        return stored.path("seen").asInt() >= lines("own").size();
    }

    /** A letter that is late or doubled changes nothing. */
    void take(Envelopes.Letter letter) {
        List<String> known = lines("peer");
        int common = Math.min(known.size(), letter.lines().size());
        boolean news = letter.lines().size() > known.size()
                || letter.seen() > stored.path("seen").asInt();
        Optional<Message> misdeed =
                !known.subList(0, common).equals(letter.lines().subList(0, common))
                        ? Optional.of(Message.of("link.recanted"))
                        : nonsense(letter.lines());
        if (!misdeed().isEmpty() || (misdeed.isEmpty() && !news)) {
            return;
        }
        change(json -> {
            json.put("peerKey", letter.key());
            if (misdeed.isPresent()) {
                json.put("misdeed", misdeed.get().text());
            } else {
                json.put("seen", Math.max(letter.seen(), json.path("seen").asInt()));
                json.set("peer", Json.array(letter.lines().size() > known.size() ? letter.lines() : known));
            }
        });
    }

    private static Optional<Message> nonsense(List<String> lines) {
        try {
            List<Statement> log =
                    lines.stream().limit(MAX_LINES).map(Statement::parse).toList();
            Said said = new Said(log);
            said.at(0, Verb.TERMS).ifPresent(Terms::parse);
            said.at(0, Verb.NAME).ifPresent(name -> Names.NONE.with(Side.WHITE, name));
            boolean inOrder = IntStream.range(1, log.size())
                    .allMatch(at -> log.get(at - 1).step() <= log.get(at).step());
            return inOrder && lines.size() <= MAX_LINES ? Optional.empty() : Optional.of(Message.of("link.disorder"));
        } catch (InputException e) {
            return Optional.of(Message.of("link.nonsense", e.problem()));
        }
    }
}
