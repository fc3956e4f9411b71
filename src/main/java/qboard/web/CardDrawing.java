package qboard.web;

import java.util.ArrayList;
import java.util.List;
import qboard.chess.Kind;
import qboard.chess.Squares;
import qboard.lights.Diagram;
import qboard.lights.Glow;
import qboard.lights.Motion;
import qboard.text.Words;

/** Lights as SVG, since browsers leave backgrounds out when they print. A badge stands for each motion. */
final class CardDrawing {
    /** The side of a square. */
    private static final int SIDE = 20;

    private static final String FIGURES = "♚♛♜♝♞♟";

    /** Or a phone draws the pawn as an emoji. */
    private static final String AS_TEXT = "\uFE0E";

    private static final int STRIP_MS = 3_000;
    private static final int STRIP_STEPS = 60;
    private static final int STRIP_HEIGHT = 12;

    private CardDrawing() {}

    static CardElement board(Diagram diagram) {
        List<CardElement> squares = new ArrayList<>();
        List<CardElement> above = new ArrayList<>();
        for (Diagram.Cell cell : diagram.cells()) {
            String place = "translate(" + SIDE * (squares.size() % Diagram.SIZE) + " "
                    + SIDE * (Diagram.SIZE - 1 - squares.size() / Diagram.SIZE) + ")";
            Glow glow = cell.glow();
            Diagram.Figure figure = cell.figure();
            String shade = Squares.has(Squares.LIGHT, cell.square()) ? "light" : "dark";
            squares.add(moved(place, glow == null ? List.of(frame(shade, SIDE, SIDE)) : light(glow)));
            if (figure != null) {
                above.add(moved(place, figure(figure)));
            }
            if (glow != null) {
                above.add(moved(place + " translate(11 11) scale(.9)", badge(glow.motion())));
            }
        }
        int size = SIDE * Diagram.SIZE;
        return svg("diagram", size, size).addAll(squares).addAll(above);
    }

    static CardElement swatch(Glow glow) {
        return svg("swatch", SIDE, SIDE)
                .addAll(light(glow))
                .add(moved("translate(9 9) scale(1.3)", badge(glow.motion())));
    }

    /** The badge, and beside it a white light from left to right through some seconds. */
    static CardElement overTime(Motion motion) {
        List<Motion> rows = motion == Motion.HOP_TO ? List.of(Motion.HOP_FROM, motion) : List.of(motion);
        int height = STRIP_HEIGHT / rows.size();
        List<CardElement> strip = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int step = 0; step < STRIP_STEPS; step++) {
                int grey = (int) (255 * rows.get(row).strength((long) step * STRIP_MS / STRIP_STEPS));
                strip.add(stripe(step, STRIP_STEPS, row * height, height, grey * 0x010101));
            }
        }
        strip.add(frame("rim", STRIP_STEPS, STRIP_HEIGHT));
        int badgeWidth = STRIP_HEIGHT + 2;
        return svg("time", badgeWidth + STRIP_STEPS, STRIP_HEIGHT)
                .add(moved("scale(1.2)", badge(motion)))
                .add(moved("translate(" + (motion == Motion.STEADY ? 0 : badgeWidth) + ")", strip));
    }

    /** Colours that take turns stand side by side. */
    private static List<CardElement> light(Glow glow) {
        List<CardElement> shapes = new ArrayList<>();
        for (int rgb : glow.colours()) {
            shapes.add(stripe(SIDE * shapes.size() / glow.colours().size(), SIDE, 0, SIDE, rgb));
        }
        shapes.add(frame("rim", SIDE, SIDE));
        return shapes;
    }

    /** Each reaches the right edge and lies on the one before, so that no seams show. */
    private static CardElement stripe(int left, int right, int top, int height, int rgb) {
        String fill = "#%06x".formatted(rgb);
        return new CardElement("rect", "x", left, "y", top, "width", right - left, "height", height, "fill", fill);
    }

    private static CardElement frame(String name, int width, int height) {
        return new CardElement("rect", "class", name, "width", width, "height", height);
    }

    /** On a field of 10 by 10. */
    private static List<CardElement> badge(Motion motion) {
        String path = switch (motion) {
            case STEADY -> "";
            case BREATHE -> "M2.7 5a2.3 2.3 0 1 0 4.6 0a2.3 2.3 0 1 0-4.6 0";
            case PULSE -> "M1.6 5.5Q3.3 0 5 5T8.4 4.5";
            case BLINK -> "M5 1.7v6.6M2.1 3.3l5.8 3.4M2.1 6.7l5.8-3.4";
            case HOP_FROM -> "M5 8V2.2M2.6 4.6L5 2.2l2.4 2.4";
            case HOP_TO -> "M5 2v5.8M2.6 5.4L5 7.8l2.4-2.4";
        };
        return path.isEmpty()
                ? List.of()
                : List.of(
                        new CardElement("circle", "class", "badge", "cx", 5, "cy", 5, "r", 4.8),
                        new CardElement("path", "class", "sign", "d", path));
    }

    /** One in the air is drawn small, above its shadow. */
    private static List<CardElement> figure(Diagram.Figure figure) {
        Kind kind = figure.kind();
        String side = Words.id(figure.side());
        List<CardElement> shape = List.of(
                kind == null
                        ? new CardElement("circle", "class", side, "cx", 10, "cy", 10, "r", 5.5)
                        : new CardElement("text", "class", side, "x", 10, "y", 16)
                                .text(FIGURES.charAt(kind.ordinal()) + AS_TEXT));
        return figure.lifted()
                ? List.of(
                        new CardElement("ellipse", "cx", 8, "cy", 15, "rx", 4.5, "ry", 1.6, "opacity", 0.55),
                        moved("translate(0 -3) rotate(-14 10 10) scale(.82)", shape))
                : shape;
    }

    private static CardElement moved(String transform, List<CardElement> shapes) {
        return new CardElement("g", "transform", transform).addAll(shapes);
    }

    private static CardElement svg(String name, int width, int height) {
        return new CardElement("svg", "class", name, "viewBox", "0 0 " + width + " " + height, "aria-hidden", true);
    }
}
