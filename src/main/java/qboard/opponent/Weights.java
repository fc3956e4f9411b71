package qboard.opponent;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import qboard.text.Words;
import qboard.variant.GameState;
import qboard.variant.entanglement.EntangledState;

/** The files of weights that self-play has found. Each term has a line, with its weights as {@code opening/ending}. */
enum Weights {
    CLASSIC,
    CAT,
    ENTANGLEMENT;

    private static final Map<Weights, int[]> READ = new ConcurrentHashMap<>();

    static Weights of(GameState state) {
        return state instanceof EntangledState ? ENTANGLEMENT : state.hasTosses() ? CAT : CLASSIC;
    }

    List<Term> terms() {
        return this == ENTANGLEMENT ? EntangledTerms.ALL : OpenTerms.ALL;
    }

    String file() {
        return Words.lower(name()) + ".properties";
    }

    /** Each is a {@link Tally#pair}. */
    int[] pairs() {
        return READ.computeIfAbsent(this, Weights::read);
    }

    /** A weight that the file lacks is 0, so a new term does nothing until it is tuned. */
    private int[] read() {
        Properties lines = new Properties();
        try (InputStream bytes = Objects.requireNonNull(Weights.class.getResourceAsStream(file()))) {
            lines.load(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        int[] weights = new int[Term.places(terms())];
        for (Term term : terms()) {
            List<String> pairs = Words.split(lines.getProperty(term.name(), ""));
            for (int i = 0; i < Math.min(term.size(), pairs.size()); i++) {
                String[] phases = pairs.get(i).split("/", 2);
                weights[term.first() + i] = Tally.pair(Integer.parseInt(phases[0]), Integer.parseInt(phases[1]));
            }
        }
        return weights;
    }
}
