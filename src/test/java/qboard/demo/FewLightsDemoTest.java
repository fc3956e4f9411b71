package qboard.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import qboard.board.Lamps;
import qboard.lights.Picture;
import qboard.lights.Signal;
import qboard.referee.Input;

class FewLightsDemoTest {
    private final Booth booth = Booth.started();

    FewLightsDemoTest() {
        booth.give(new Input.Fitted(Lamps.parse("corners-mono-750"), false, false));
    }

    private void shows(Signal signal, String instruction) {
        assertThat(booth.instruction()).isEqualTo(instruction);
        assertThat(new Picture(booth.view()).signal()).contains(signal);
    }

    @Test
    void theLightsShowWhatEachInstructionAsksFor() {
        shows(Signal.DONE, "Every light should be on");
        booth.press();
        shows(Signal.OFFERS, "Put any piece on a lit square");
        booth.press();
        shows(Signal.MISPLACED, "Take the pieces off the blinking squares");
        booth.arrange().pass(1_000);
        shows(Signal.SUGGESTED, "Lift your rook to attack the black queen");
        booth.coins(new Input.Tossed(false, "noise")).hands("-d3");
        shows(Signal.DECLARED, "Press the button to toss the coin!");
        booth.press();
        shows(Signal.TELEPORT, "Tails! Teleport your rook to any lit square");

        booth.command("demo scene linked-pair");
        booth.arrange().pass(1_000).hands("-b5");
        shows(Signal.LINKED, "Watch the lights, then put it back");
    }

    @Test
    void noVisitorIsToldOfAColourOrAPulse() {
        Crowd crowd = new Crowd(15);
        Set<String> told = new HashSet<>();
        for (int spell = 0; spell < 150; spell++) {
            crowd.spell(booth);
            if (booth.view().show() == null) {
                booth.command("demo");
            }
            told.add(booth.view().prompt().text());
        }
        assertThat(told)
                .hasSizeGreaterThan(30)
                .noneMatch(text -> text.matches(".*\\b(red|green|blue|colour|pulsing|brighter)\\b.*"));
    }
}
