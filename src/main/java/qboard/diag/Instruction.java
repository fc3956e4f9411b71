package qboard.diag;

import java.util.List;

/**
 * What a test asks for now, for a page to draw.
 *
 * @param wanted the squares to mark
 * @param mapped whether the configuration can be trusted to say where a sensor is
 * @param choices the answers; with none, Enter ends the step
 * @param typed whether other words may be typed too
 */
public record Instruction(String title, String text, long wanted, boolean mapped, List<String> choices, boolean typed) {
    static final Instruction NONE = new Instruction("", "", 0, true, List.of(), false);
}
