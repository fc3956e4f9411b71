package qboard.game;

import java.text.Normalizer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import qboard.chess.Fen;
import qboard.chess.Position;
import qboard.text.InputException;
import qboard.text.Message;
import qboard.text.Words;
import qboard.variant.ClassicState;
import qboard.variant.GameState;
import qboard.variant.cat.CatState;
import qboard.variant.entanglement.EntangledState;

/** The games that the board can play. */
public enum Variant {
    CAT(CatState::new),
    ENTANGLEMENT(EntangledState::entanglement),
    HAFT(EntangledState::haft),
    CLASSIC(ClassicState::new);

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private final Function<@Nullable String, GameState> start;

    Variant(Function<Position, GameState> fromPosition) {

        this.start = fen -> fromPosition.apply(fen == null ? Position.START : Fen.parse(fen));
    }

    Variant(Supplier<GameState> onlyStart) {

        this.start = fen -> {
            if (fen != null) {
                throw InputException.of("fen.uncertain", label());
            }
            return onlyStart.get();
        };
    }

    public String id() {
        return Words.id(this);
    }

    /** In English, as PGN has it. */
    public String title() {
        return label().text();
    }

    public Message label() {
        return Message.naming("variant", this);
    }

    public boolean hasTosses() {
        return start(null).hasTosses();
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
                throw InputException.of("value.variant", Words.quoted(name));
            }
        };
    }
}
