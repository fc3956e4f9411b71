package qboard.referee;

import static qboard.referee.MenuItem.confirmed;
import static qboard.referee.MenuItem.giving;
import static qboard.referee.MenuItem.opening;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Computer;
import qboard.game.Variant;
import qboard.referee.Input.Action;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** What the button menu offers. No list is longer than a rank. */
public final class MenuTree {
    private MenuTree() {}

    /** The entries that are the same in every game, for the printed card. */
    public static MenuItem fixed() {
        return main(List.of(), Optional.empty(), false);
    }

    static MenuItem main(Match match) {
        GameState state = match.shown().state();
        Move owed = match.owed();
        List<MenuItem> moves = owed == null ? pieces(state) : teleports(state, owed);
        return main(moves, match.settings().get(Setting.OPPONENT), match.timesAtStake());
    }

    private static MenuItem main(List<MenuItem> moves, Optional<Computer> computer, boolean timesAtStake) {
        return opening(
                "menu",
                List.of(
                        confirmed("new game", Action.NEW, ""),
                        opening(
                                "variant",
                                Stream.of(Variant.values())
                                        .map(variant -> confirmed(variant.id(), Action.NEW, variant.id()))
                                        .toList()),
                        opening("opponent", opponents(computer)),
                        confirmed("take back", Action.TAKEBACK, ""),
                        opening(
                                "end game",
                                List.of(confirmed("draw", Action.DRAW, ""), confirmed("resign", Action.RESIGN, ""))),
                        opening(
                                "position",
                                List.of(opening("enter a move", moves), giving("show the position", Action.SHOW, ""))),
                        opening(
                                "more",
                                List.of(
                                        setting(Setting.BRIGHTNESS, "10", "25", "40", "60", "80", "100"),
                                        clock(timesAtStake),
                                        setting(Setting.COIN, "board", "system", "real"),
                                        setting(Setting.HINTS, "on", "off"),
                                        setting(Setting.IDENTITIES, "cycle", "still"),
                                        setting(Setting.PALETTE, "standard", "colour-blind"),
                                        confirmed("demo", Action.DEMO, "")))));
    }

    /** For a capture that is declared, and whose bit must come from elsewhere. */
    public static MenuItem toss() {
        return opening(
                "toss",
                List.of(
                        giving("heads or even", Action.TOSS, "heads"),
                        giving("tails or odd", Action.TOSS, "tails"),
                        giving("system generator", Action.TOSS, "system")));
    }

    private static MenuItem setting(Setting<?> setting, String... values) {
        return opening(
                setting.name(),
                Stream.of(values)
                        .map(value -> giving(value, Action.SET, setting.name() + " " + value))
                        .toList());
    }

    /** Another clock wipes the times of a game under way, so then it asks again. */
    private static MenuItem clock(boolean timesAtStake) {
        String[] controls = {"off", "3+2", "5+3", "10+5", "15+10", "30+20"};
        return timesAtStake
                ? opening(
                        Setting.CLOCK.name(),
                        Stream.of(controls)
                                .map(control -> confirmed(control, Action.CLOCKS, control))
                                .toList())
                : setting(Setting.CLOCK, controls);
    }

    private static List<MenuItem> opponents(Optional<Computer> current) {
        Computer computer = current.orElse(new Computer(Side.BLACK, 1));
        List<MenuItem> items = new ArrayList<>(List.of(giving("a person", Action.SET, "opponent off")));
        for (int level = 1; level <= Computer.LEVELS; level++) {
            items.add(giving("level " + level, Action.SET, "opponent " + new Computer(computer.side(), level)));
        }
        items.add(giving(
                "swap sides",
                Action.SET,
                "opponent " + new Computer(computer.side().other(), computer.level())));
        return items;
    }

    private static List<MenuItem> pieces(GameState state) {
        Map<Integer, List<MenuItem>> byPiece = new TreeMap<>();
        for (Move move : state.legalMoves()) {
            if (move.promotion() == null || move.promotion() == Kind.QUEEN) {
                byPiece.computeIfAbsent(move.from(), from -> new ArrayList<>())
                        .add(landing(move.to(), move.toString()));
            }
        }
        return byPiece.entrySet().stream()
                .map(piece -> opening("from " + Squares.name(piece.getKey()), piece.getValue())
                        .on(piece.getKey()))
                .toList();
    }

    private static List<MenuItem> teleports(GameState state, Move owed) {
        return Arrays.stream(Squares.each(state.teleports(owed.from())))
                .mapToObj(square -> landing(square, new Ply.Teleported(owed, square).toString()))
                .toList();
    }

    private static MenuItem landing(int square, String ply) {
        return giving("to " + Squares.name(square), Action.MOVE, ply).on(square);
    }
}
