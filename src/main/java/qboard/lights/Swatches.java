package qboard.lights;

import java.util.List;
import qboard.chess.Kind;
import qboard.referee.Settings;
import qboard.text.Message;

/** How each role looks by itself, for the lines of a guide and for the reference. */
public final class Swatches {
    private final FullColour full;
    private final boolean few;

    public Swatches(Settings settings, boolean amongIdentities) {
        Marks beside = new Marks();
        beside.put(amongIdentities ? 1 : 0, Role.IDENTITY);
        full = new FullColour(beside, List.of(), new Palette(settings), 100);
        few = settings.lamps().few();
    }

    public Glow of(Role role) {
        return of(role, role == Role.IDENTITY || role == Role.SPOTLIGHT ? Kind.ANY : 0);
    }

    private Glow of(Role role, int kinds) {
        return full.glow(new Marks.Mark(role, kinds, 1));
    }

    Guide.Line line(Role role, Message words) {
        return new Guide.Line(of(role), words);
    }

    Guide.Line line(Role role, int kinds, Message words) {
        return new Guide.Line(of(role, kinds), words);
    }

    /** The role's colour alone, at full strength and with no motion. */
    Guide.Line hue(Role role, Message words) {
        return new Guide.Line(new Glow(0, List.of(full.colour(role)), Motion.STEADY), words);
    }

    /** A board with few lights has no use for the lines, and is explained by its signals. */
    Guide.Entry entry(Message title, Diagram diagram, List<Signal> signals, Guide.Line... lines) {
        return new Guide.Entry(
                title,
                diagram,
                few
                        ? signals.stream()
                                .map(signal -> new Guide.Line(null, signal.label()))
                                .toList()
                        : List.of(lines));
    }

    Guide guide(List<Guide.Line> colours, List<Guide.Entry> entries) {
        return new Guide(
                few ? List.of() : colours,
                entries.stream().filter(entry -> !entry.lines().isEmpty()).toList());
    }
}
