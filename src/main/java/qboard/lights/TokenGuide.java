package qboard.lights;

import java.util.List;
import java.util.stream.Stream;
import qboard.chess.Kind;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.referee.Input;
import qboard.referee.Settings;
import qboard.text.Message;

/** The guide to the variants that are played with tokens. */
final class TokenGuide {
    /** Leaves a knight on c3, and on a3 a token that has only gone straight ahead. */
    private static final String OPENING = "b1c3 h7h6 a2a4 h6h5 a1a3 g7g6";

    /** Leaves a black knight on e3, which the token on c1 can take. */
    private static final String RAID = "c2c4 g8f6 d2d4 f6d5 h2h3 d5e3";

    private final Variant variant;
    private final Settings settings;
    private final Swatches swatches;
    private final SharedEntries shared;

    TokenGuide(Variant variant, Settings settings) {
        this.variant = variant;
        this.settings = settings;
        this.swatches = new Swatches(settings, true);
        this.shared = new SharedEntries(swatches);
    }

    Guide guide() {
        return swatches.guide(
                colours(),
                List.of(
                        identities(),
                        lift(),
                        links(),
                        spotlight(),
                        turn(),
                        shared.opponent(after("e2e4")
                                .command("set opponent black 1")
                                .give(new Input.Choice("b8c6"))
                                .from("a4")),
                        shared.hint(after("e2e4 e7e5").suggest("b1 c3").from("a1")),
                        shared.misplaced(
                                after("e2e4 e7e5").hands("-a1 +d4").pass(2_000).from("a1")),
                        shared.question(after(RAID).hands("-c1").pass(4_000).from("a1")),
                        shared.result(
                                after("c2c4 h7h6 d2d4 h6h5 b2b4")
                                        .command("resign")
                                        .from("a4"),
                                new Swatches(settings, false))));
    }

    private Example after(String moves) {
        return new Example(Game.start(variant).play(moves), settings);
    }

    private List<Guide.Line> colours() {
        return Stream.concat(
                        Kind.ALL.stream().map(kind -> swatches.line(Role.IDENTITY, kind.bit(), kind.noun())),
                        Stream.of(
                                swatches.hue(Role.MOVE, Message.of("guide.hue.white")),
                                swatches.hue(Role.CAPTURE, Message.of("guide.hue.take")),
                                swatches.line(Role.RIVAL, Message.of("guide.hue.ask"))))
                .toList();
    }

    private Guide.Entry identities() {
        Stream<Guide.Line> lines = Stream.of(
                swatches.line(Role.IDENTITY, Kind.KNIGHT.bit(), Message.of("guide.settled")),
                swatches.line(Role.IDENTITY, Kind.QUEEN.bit() | Kind.ROOK.bit(), Message.of("guide.in-turn")),
                swatches.line(Role.OPEN, Message.of("guide.open")));
        return swatches.entry(
                Message.of("guide.identities"),
                after(OPENING).withIdentitiesInTurn().from("a1"),
                List.of(),
                // In haft no token can be everything.
                lines.limit(variant == Variant.HAFT ? 2 : 3).toArray(Guide.Line[]::new));
    }

    private Guide.Entry lift() {
        return swatches.entry(
                Message.of("guide.lift-token"),
                after(RAID).hands("-c1").from("a1"),
                List.of(Signal.MOVES),
                swatches.line(Role.MOVE, Message.of("guide.move")),
                swatches.line(Role.MOVE, Kind.KNIGHT.bit(), Message.of("guide.settles")),
                swatches.line(Role.CAPTURE, Message.of("guide.capture-token")));
    }

    /** Three tokens share a queen and two rooks. */
    private Guide.Entry links() {
        String moves = variant == Variant.HAFT
                ? "a2a4 h7h6 b2b4 h6h5 c2c4 g7g6 a1a3 g6g5 b1b3 f7f6 c1c3"
                : "a2a5 h7h4 b2b5 g7g4 c2c5";
        return swatches.entry(
                Message.of("guide.links"),
                variant == Variant.HAFT
                        ? after(moves).hands("-b3").from("a1")
                        : after(moves).hands("-b5").from("a4"),
                List.of(Signal.LINKED),
                swatches.line(Role.LIFTED, Message.of("guide.lifted-either")),
                swatches.line(Role.LINKED, Message.of("guide.linked")));
    }

    private Guide.Entry spotlight() {
        return swatches.entry(
                Message.of("guide.spotlight"),
                after(OPENING).press().from("a1"),
                List.of(Signal.SPOTLIGHT),
                swatches.line(Role.SPOTLIGHT, Kind.KING.bit(), Message.of("guide.one-identity")));
    }

    private Guide.Entry turn() {
        return swatches.entry(
                Message.of("guide.between"),
                after("e2e4").hands("-b8 +c6").pass(2_000).from("a4"),
                List.of(Signal.AT_REST, Signal.CHECK),
                swatches.line(Role.LAST_MOVE, Message.of("guide.last-token")),
                swatches.line(Role.SETTLED, Message.of("guide.flash")),
                swatches.line(Role.CHECK, Message.of("guide.check-token")));
    }
}
