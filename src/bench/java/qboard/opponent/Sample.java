package qboard.opponent;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.variant.GameState;
import qboard.variant.OpenState;
import qboard.variant.entanglement.EntangledState;

/** What the evaluation counts in one position, and what that position turned out to be worth to the side to move. */
final class Sample {
    final int[] places;
    final int[] counts;

    /** The share of the opening's weights. */
    final double opening;

    /** The centipawns that no weight accounts for. */
    final int fixed;

    /** A {@link Score}. */
    double target;

    /** With {@code owed}, it is the position after tails. */
    Sample(GameState state, @Nullable Move owed, int[] weights) {
        Counter counter = new Counter(weights);
        int lead;
        if (state instanceof EntangledState entangled) {
            lead = EntangledEvaluation.centipawns(entangled, counter);
        } else {
            Appraisal appraisal = new Appraisal(((OpenState) state).position(), counter);
            lead = appraisal.lead + (owed == null ? 0 : new Landings(appraisal, owed.from()).centipawns());
        }
        places = IntStream.range(0, weights.length)
                .filter(place -> counter.counts[place] != 0)
                .toArray();
        counts = IntStream.of(places).map(place -> counter.counts[place]).toArray();
        opening = (double) counter.phase / Tally.OPENING;
        fixed = lead - counter.weighed;
    }

    private static final class Counter extends Tally {
        final int[] counts;
        int phase;
        int weighed;

        Counter(int[] weights) {
            super(weights);
            counts = new int[weights.length];
        }

        @Override
        void add(Term term, int index, int count) {
            super.add(term, index, count);
            counts[term.first() + index] += count;
        }

        @Override
        void turn() {
            super.turn();
            for (int place = 0; place < counts.length; place++) {
                counts[place] = -counts[place];
            }
        }

        @Override
        int take(int phase) {
            int total = super.take(phase);
            this.phase = phase;
            weighed += total;
            return total;
        }
    }
}
