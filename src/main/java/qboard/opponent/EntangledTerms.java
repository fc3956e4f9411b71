package qboard.opponent;

import static qboard.opponent.OpenTerms.KINDS;

import java.util.ArrayList;
import java.util.List;

/** What is counted in entanglement and haft. Tables by kind and by role are laid out as in {@link OpenTerms}. */
final class EntangledTerms {
    static final List<Term> ALL = new ArrayList<>();

    // By kind: the best army that a side can still have, and the tokens that may be, or must be, of that kind.
    static final Term ARMY = term("army", KINDS);
    static final Term CANDIDATES = term("candidates", KINDS);
    static final Term SETTLED = term("settled", KINDS);

    /** A step for each further token that may be the king. The first few matter most: one can be left to its fate. */
    static final Term KING_CANDIDATES = term("king-candidates", 8);

    static final Term QUEEN_CANDIDATES = term("queen-candidates", 4);
    static final Term PAWN_BY_RANK = term("pawn-by-rank", 8);
    static final Term POSSIBLE_PAWN_BY_RANK = term("possible-pawn-by-rank", 8);
    static final Term OFFICER_BY_RANK = term("officer-by-rank", 8);
    static final Term OFFICER_CENTRAL = term("officer-central", 1);
    static final Term SQUARES_ATTACKED = term("squares-attacked", 1);
    static final Term GUARDED = term("guarded", 1);
    static final Term TO_MOVE = term("to-move", 1);

    // By role, and counted for the side that threatens. A victim counts as the cheapest kind that it can be.
    static final Term THREAT = term("threat", 2 * KINDS);
    static final Term THREAT_TO_UNGUARDED = term("threat-to-unguarded", 2 * KINDS);
    static final Term THREAT_TO_KING_CANDIDATE = term("threat-to-king-candidate", 2);
    static final Term FEW_KINGS_ZONE_ATTACKED = term("few-kings-zone-attacked", 2);
    static final Term FEW_KINGS_EXPOSED = term("few-kings-exposed", 2);

    private EntangledTerms() {}

    private static Term term(String name, int size) {
        return Term.in(ALL, name, size);
    }
}
