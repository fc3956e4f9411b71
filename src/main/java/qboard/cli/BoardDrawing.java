package qboard.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import qboard.chess.Kind;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.lights.Role;
import qboard.text.Words;
import qboard.variant.GameState;
import qboard.variant.UncertainState;

/** A position as text for a terminal: pieces or identities, and teleport squares. */
final class BoardDrawing {
    private BoardDrawing() {}

    static String of(Game game) {
        String status = game.ending()
                .map(Ending::toString)
                .orElseGet(
                        () -> game.state().toMove().title() + (game.state().inCheck() ? " is in check" : " to move"));
        return of(game, status + ".", square -> Optional.empty());
    }

    /** {@code roles} gives the lights that mark a square. */
    static String of(Game game, String status, IntFunction<Optional<Role>> roles) {
        GameState state = game.state();
        int width = state.uncertain() ? 8 : 3;
        StringBuilder text = new StringBuilder(
                game.variant().title() + ", " + game.length() + (game.length() == 1 ? " ply\n" : " plies\n"));
        for (int rank = 7; rank >= 0; rank--) {
            StringBuilder line = new StringBuilder((rank + 1) + "  ");
            for (int file = 0; file < 8; file++) {
                int square = Squares.of(file, rank);
                line.append(padded(cell(state, square, roles.apply(square)), width));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        String files = "abcdefgh"
                .chars()
                .mapToObj(file -> padded(Character.toString(file), width))
                .collect(Collectors.joining());
        text.append("   ")
                .append(files.stripTrailing())
                .append('\n')
                .append(status)
                .append('\n');
        notes(state, roles).forEach(note -> text.append(note).append('\n'));
        return text.toString();
    }

    private static String cell(GameState state, int square, Optional<Role> role) {
        if (!Squares.has(state.occupied(), square)) {
            return role.map(lit -> switch (lit) {
                        case TELEPORT -> "*";
                        case TELEPORT_CHECK -> "+";
                        case STRAY -> "!";
                        default -> ".";
                    })
                    .orElse(".");
        }
        String letters = Kind.letters(state.identities(square));
        return Squares.has(state.pieces(Side.WHITE), square) ? letters : Words.lower(letters);
    }

    private static List<String> notes(GameState state, IntFunction<Optional<Role>> roles) {
        List<String> notes = new ArrayList<>();
        if (state instanceof UncertainState uncertain) {
            notes.add(String.format(Locale.ROOT, "%,d worlds. Capitals are White's.", uncertain.worlds()));
        }
        if (IntStream.range(0, Squares.COUNT)
                .mapToObj(roles)
                .flatMap(Optional::stream)
                .anyMatch(role -> role == Role.TELEPORT || role == Role.TELEPORT_CHECK)) {
            notes.add("* teleport, + teleport with check");
            return notes;
        }
        for (int from : Squares.each(state.tossingAttackers())) {
            List<String> landings = Squares.names(state.teleports(from));
            notes.add("On tails " + Squares.name(from)
                    + (landings.isEmpty() ? " is blocked." : " teleports to: " + String.join(" ", landings)));
        }
        return notes;
    }

    private static String padded(String text, int width) {
        return text + " ".repeat(width - text.length());
    }
}
