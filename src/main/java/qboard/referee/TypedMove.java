package qboard.referee;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.text.InputException;
import qboard.text.Words;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** Reads a move as people type it, with spaces, dashes and words that no file of games would have. */
final class TypedMove {
    private static final Pattern NUMBER = Pattern.compile("^[0-9]+ *\\.+ *");
    private static final Pattern EN_PASSANT = Pattern.compile("(?i)(?<=[36]) *(e\\.? ?p\\.?|en passant)$");
    private static final Pattern PIECE = Pattern.compile("(?i)\\b(king|queen|rook|bishop|knight|pawn)\\b");
    private static final Pattern TAKES = Pattern.compile("(?i)\\b(takes|captures)\\b|×");
    private static final Pattern FILLER = Pattern.compile("(?i)\\b(from|to|on)\\b|[\\s\\p{Pd}\u2212>→,.()/]");

    /** What is left of one move. Anything else stays as typed, so that its refusal quotes what the player wrote. */
    private static final Pattern ONE_MOVE =
            Pattern.compile("(?i)([o0]{2,3}|[kqrbnp♔-♟]?[a-h]?[1-8]?[x:]?[a-h][1-8]=?[qrbn]?(~([a-h][1-8])?)?)[+#!?]*");

    /** Whatever names the attacker or its capture, and then the landing. */
    private static final Pattern LANDING = Pattern.compile("(?i)(.*?)~?([a-h][1-8])[+#!?]*");

    private TypedMove() {}

    /** The game after the move. A teleport that is {@code owed} needs only its landing. */
    static Game play(Game game, @Nullable Move owed, String typed) {
        String bare = bare(typed);
        Matcher landing = LANDING.matcher(bare);
        if (owed != null && landing.matches() && namesAttacker(landing.group(1), game.state(), owed)) {
            int square = Squares.parse(landing.group(2));
            if (!Squares.has(game.state().teleports(owed.from()), square)) {
                throw InputException.of("refused.landing", Squares.name(square));
            }
            return game.play(new Ply.Teleported(owed, square));
        }
        return game.playOne(ONE_MOVE.matcher(bare).matches() ? bare : typed);
    }

    /** The promotion that the text names, if it is the game's last move with any piece. */
    static Optional<Move> lastPromotion(Game game, String typed) {
        Ply last = game.lastPly().orElseThrow();
        try {
            return play(game.previous(), null, typed)
                    .lastPly()
                    .filter(ply -> ply instanceof Ply.Played && ply.squares() == last.squares())
                    .flatMap(Ply::attempted);
        } catch (InputException notThatMove) {
            return Optional.empty();
        }
    }

    private static String bare(String typed) {
        String move = EN_PASSANT.matcher(NUMBER.matcher(typed).replaceFirst("")).replaceFirst("");
        String lettered = PIECE.matcher(TAKES.matcher(move).replaceAll("x"))
                .replaceAll(name ->
                        String.valueOf(Words.choice(Kind.class, name.group()).letter()));
        return FILLER.matcher(lettered).replaceAll("");
    }

    private static boolean namesAttacker(String text, GameState state, Move owed) {
        char letter = Kind.only(state.identities(owed.from())).orElseThrow().letter();
        return text.matches(
                "(?i)%s?(%s(x?%s)?)?".formatted(letter, Squares.name(owed.from()), Squares.name(owed.to())));
    }
}
