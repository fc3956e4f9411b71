package qboard.lights;

import java.util.List;
import qboard.game.Clocks;
import qboard.text.Message;

/** The entries that every variant's guide has, around a diagram of its own. */
record SharedEntries(Swatches swatches) {
    Guide.Entry opponent(Diagram diagram) {
        return swatches.entry(
                Message.of("guide.opponent"),
                diagram,
                List.of(Signal.PROPOSAL),
                swatches.line(Role.PROPOSAL_TO, Message.of("guide.proposal")),
                swatches.line(Role.THINKING, Message.of("guide.thinking")));
    }

    Guide.Entry hint(Diagram diagram) {
        return swatches.entry(
                Message.of("guide.hint"),
                diagram,
                List.of(Signal.SUGGESTED),
                swatches.line(Role.SUGGESTED, Message.of("guide.suggested")),
                new Guide.Line(null, Message.of("guide.ask-hint")));
    }

    Guide.Entry misplaced(Diagram diagram) {
        return swatches.entry(
                Message.of("guide.misplaced"),
                diagram,
                List.of(Signal.MISPLACED),
                swatches.line(Role.STRAY, Message.of("guide.stray")),
                swatches.line(Role.MISSING, Message.of("guide.missing")),
                new Guide.Line(null, Message.of("guide.carry-on")));
    }

    Guide.Entry question(Diagram diagram) {
        return swatches.entry(
                Message.of("guide.question"),
                diagram,
                List.of(Signal.QUESTION, Signal.LOW_TIME),
                swatches.line(Role.RIVAL, Message.of("guide.rival")),
                lowTime());
    }

    Guide.Line lowTime() {
        return swatches.line(Role.LOW_TIME, Message.of("guide.low-time", Clocks.LOW_MS / 1000));
    }

    /** A result shows no identities, so it has the {@code usual} hues in every variant. */
    Guide.Entry result(Diagram diagram, Swatches usual) {
        return swatches.entry(
                Message.of("guide.result"),
                diagram,
                List.of(Signal.WON, Signal.DRAWN),
                usual.line(Role.WINNER, Message.of("guide.winner")),
                usual.line(Role.LOSER, Message.of("guide.loser")),
                usual.line(Role.DRAWN, Message.of("guide.drawn")));
    }
}
