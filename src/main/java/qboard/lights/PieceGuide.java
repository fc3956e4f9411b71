package qboard.lights;

import java.util.ArrayList;
import java.util.List;
import qboard.chess.Kind;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.referee.Input;
import qboard.referee.Settings;
import qboard.text.Message;

/** The guide to the variants whose pieces are known. */
final class PieceGuide {
    /** A knight with two pawns to take. */
    private static final String FORK = "7k/8/8/1p1p4/8/2N5/8/K7 w - - 0 1";

    private final Variant variant;
    private final Settings settings;
    private final Swatches swatches;
    private final SharedEntries shared;

    PieceGuide(Variant variant, Settings settings) {
        this.variant = variant;
        this.settings = settings;
        this.swatches = new Swatches(settings, false);
        this.shared = new SharedEntries(swatches);
    }

    Guide guide() {
        List<Guide.Entry> entries = new ArrayList<>(List.of(lift()));
        if (variant.hasTosses()) {
            entries.addAll(List.of(toss(), tails()));
        }
        entries.addAll(List.of(
                turn(),
                shared.opponent(at("8/8/8/k2n4/8/8/7P/4K3 b - - 0 1")
                        .command("set opponent black 1")
                        .give(new Input.Choice("d5c3"))
                        .from("a1")),
                shared.hint(at(FORK).suggest("c3 e4").from("a1")),
                shared.misplaced(at(FORK).hands("-a1 +d2").pass(2_000).from("a1")),
                question(),
                promotion(),
                shared.result(
                        at("8/8/8/8/8/1K6/3R4/1k6 w - - 0 1")
                                .hands("-d2 +d1")
                                .pass(2_000)
                                .from("a1"),
                        swatches)));
        return swatches.guide(colours(), entries);
    }

    private Example at(String fen) {
        return new Example(Game.start(variant, fen), settings);
    }

    private List<Guide.Line> colours() {
        List<Guide.Line> colours = new ArrayList<>(List.of(
                swatches.hue(Role.LIFTED, Message.of("guide.hue.this")),
                swatches.hue(Role.MOVE, Message.of("guide.hue.go")),
                swatches.hue(Role.CAPTURE, Message.of("guide.hue.take")),
                swatches.hue(Role.PROPOSAL_TO, Message.of("guide.hue.other")),
                swatches.hue(Role.RIVAL, Message.of("guide.hue.ask"))));
        if (variant.hasTosses()) {
            colours.add(swatches.hue(Role.TELEPORT, Message.of("guide.hue.teleport")));
        }
        return colours;
    }

    private Guide.Entry lift() {
        return swatches.entry(
                Message.of("guide.lift"),
                at(FORK).hands("-c3").from("a1"),
                List.of(Signal.MOVES),
                swatches.line(Role.LIFTED, Message.of("guide.lifted")),
                swatches.line(Role.MOVE, Message.of("guide.move")),
                swatches.line(Role.CAPTURE, Message.of("guide.capture")));
    }

    private Guide.Entry toss() {
        return swatches.entry(
                Message.of("guide.toss"),
                at(FORK).hands("-c3 -d5 +d5").from("a1"),
                List.of(Signal.DECLARED, Signal.PUT_DOWN, Signal.INVALID),
                swatches.line(Role.DECLARED, Message.of("guide.declared")),
                swatches.line(Role.CAPTURE, Message.of("guide.target")),
                swatches.line(Role.MISSING, Message.of("guide.heads")),
                swatches.line(Role.INVALID, Role.INVALID.label().closed()));
    }

    private Guide.Entry tails() {
        return swatches.entry(
                Message.of("guide.tails"),
                at("8/8/8/k2p4/8/2N5/8/4K3 w - - 0 1")
                        .hands("-c3 -d5")
                        .press()
                        .give(new Input.Tossed(false, "example"))
                        .pass(2_000)
                        .from("a1"),
                List.of(Signal.TELEPORT),
                swatches.line(Role.TELEPORT, Message.of("guide.teleport")),
                swatches.line(Role.TELEPORT_CHECK, Message.of("guide.teleport-check")),
                swatches.line(Role.MISSING, Message.of("guide.target-back")));
    }

    private Guide.Entry turn() {
        return swatches.entry(
                Message.of("guide.between"),
                at("8/8/8/k7/8/8/3R4/4K3 w - - 0 1")
                        .hands("-d2 +d5")
                        .pass(2_000)
                        .from("a1"),
                List.of(Signal.CHECK, Signal.AT_REST),
                swatches.line(Role.LAST_MOVE, Message.of("guide.last-move")),
                swatches.line(Role.TURN, Message.of("guide.turn")),
                swatches.line(Role.CHECK, Message.of("guide.check")));
    }

    private Guide.Entry question() {
        if (!variant.hasTosses()) {
            return shared.question(at(FORK).hands("-c3").pass(4_000).from("a1"));
        }
        return swatches.entry(
                Message.of("guide.question"),
                at(FORK).hands("-c3 -b5 +b5")
                        .press()
                        .give(new Input.CoinFailed("example"))
                        .from("b2"),
                List.of(Signal.COIN_FAILED, Signal.QUESTION, Signal.LOW_TIME),
                swatches.line(Role.COIN_FAILED, Message.of("guide.coin-failed")),
                swatches.line(Role.RIVAL, Message.of("guide.rival")),
                shared.lowTime());
    }

    private Guide.Entry promotion() {
        List<Guide.Line> lines =
                new ArrayList<>(List.of(swatches.line(Role.PROMOTION, Kind.QUEEN.bit(), Message.of("guide.promoted"))));
        for (Kind kind : List.of(Kind.ROOK, Kind.BISHOP, Kind.KNIGHT)) {
            lines.add(swatches.line(Role.IDENTITY, kind.bit(), kind.noun()));
        }
        return swatches.entry(
                Message.of("guide.promotion"),
                at("8/2P5/8/k7/8/8/8/4K3 w - - 0 1")
                        .hands("-c7 +c8")
                        .pass(2_000)
                        .from("a4"),
                List.of(Signal.PROMOTION),
                lines.toArray(Guide.Line[]::new));
    }
}
