package qboard.testing;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Someone who follows the guided sensor test at an emulated board, on which one reed never closes. */
public final class SensorWalk {
    private static final Pattern SQUARE = Pattern.compile("(?:magnet\\) on|piece to) ([a-h][1-8])");

    private final Emulator board;
    private final String broken;
    private final Set<String> taken = new TreeSet<>();

    /** The pieces stand as {@code occupied} says. */
    public SensorWalk(Emulator board, List<String> occupied, String broken) {
        this.board = board;
        this.broken = broken;
        taken.addAll(occupied);
    }

    /** Carries out an instruction, and says whether it takes Enter to go on. */
    public boolean follow(String instruction) {
        List<String> wanted = wanted(instruction, broken);
        arrange(wanted);
        return wanted.isEmpty();
    }

    /** The squares that read as full once an instruction is carried out. */
    public static List<String> wanted(String instruction, String broken) {
        Matcher square = SQUARE.matcher(instruction);
        return square.find() && !square.group(1).equals(broken) ? List.of(square.group(1)) : List.of();
    }

    public void arrange(List<String> wanted) {
        board.pause(100);
        taken.forEach(square -> board.act("-" + square));
        board.pause(100);
        taken.clear();
        taken.addAll(wanted);
        taken.forEach(square -> board.act("+" + square));
    }
}
