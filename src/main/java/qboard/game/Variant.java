package qboard.game;

import java.text.Normalizer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import qboard.chess.Fen;
import qboard.chess.Position;
import qboard.text.InputException;
import qboard.text.Words;
import qboard.variant.ClassicState;
import qboard.variant.GameState;
import qboard.variant.cat.CatState;
import qboard.variant.entanglement.EntangledState;

/** The games that the board can play. */
public enum Variant {
    CAT("Schrödinger's Cat Chess", CatState::new),
    ENTANGLEMENT("Entanglement Chess", EntangledState::entanglement),
    HAFT("Haft Schroedinger Chess", EntangledState::haft),
    CLASSIC("Classic chess", ClassicState::new);

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private final Function<@Nullable String, GameState> start;

    Variant(String title, Function<Position, GameState> fromPosition) {
        this.title = title;
        this.start = fen -> fromPosition.apply(fen == null ? Position.START : Fen.parse(fen));
    }

    Variant(String title, Supplier<GameState> onlyStart) {
        this.title = title;
        this.start = fen -> {
            if (fen != null) {
                throw new InputException(title + " cannot start from a FEN, which names every piece", "leave it out");
            }
            return onlyStart.get();
        };
    }

    public String id() {
        return Words.id(this);
    }

    public String title() {
        return title;
    }

    GameState start(@Nullable String fen) {
        return start.apply(fen);
    }

    /** Takes the short or the full name, in any letter case and any spelling of the ö. */
    public static Variant parse(String name) {
        String letters = Words.lower(Normalizer.normalize(name, Normalizer.Form.NFD))
                .replaceAll("[^a-z0-9]", "")
                .replaceAll("schroe?dingers?|chess", "");
        return switch (letters) {
            case "cat" -> CAT;
            case "entanglement" -> ENTANGLEMENT;
            case "haft" -> HAFT;
            case "classic", "classical", "standard", "normal", "fromposition" -> CLASSIC;
            default -> {
                if (name.strip().equalsIgnoreCase("chess")) {
                    yield CLASSIC;
                }
                throw new InputException(
                        "the variant " + Words.quoted(name) + " is not known",
                        "use cat, entanglement, haft or classic");
            }
        };
    }
}
