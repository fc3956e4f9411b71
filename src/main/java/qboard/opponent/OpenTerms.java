package qboard.opponent;

import java.util.ArrayList;
import java.util.List;

/**
 * What is counted in classic and cat. A table by kind goes from king to pawn. A table by role has the weights of the
 * side to move first, and then those of the side that waits.
 */
final class OpenTerms {
    static final List<Term> ALL = new ArrayList<>();
    static final int KINDS = 6;

    // By kind.
    static final Term MATERIAL = term("material", KINDS);
    static final Term AT_HOME = term("at-home", KINDS);
    static final Term IN_ENEMY_HALF = term("in-enemy-half", KINDS);
    static final Term REACH = term("reach", KINDS);
    static final Term BEARS_ON_KING = term("bears-on-king", KINDS);

    // Files count from the nearer edge, and ranks from the side's own.
    static final Term KING_BY_FILE = term("king-by-file", 4);
    static final Term KING_BY_RANK = term("king-by-rank", 4);
    static final Term GUARDED_OFFICER = term("guarded-officer", 1);
    static final Term GUARDED_PAWN = term("guarded-pawn", 1);
    static final Term PAWN_IN_CENTRE = term("pawn-in-centre", 1);
    static final Term PAWN_IN_ENEMY_HALF = term("pawn-in-enemy-half", 1);
    static final Term BISHOP_PAIR = term("bishop-pair", 1);
    static final Term ROOK_ON_OPEN_FILE = term("rook-on-open-file", 1);
    static final Term PAWN_DOUBLED = term("pawn-doubled", 1);
    static final Term PAWN_ISOLATED = term("pawn-isolated", 1);
    static final Term PAWN_PASSED_BY_RANK = term("pawn-passed-by-rank", 8);
    static final Term PAWN_PASSED_AND_BLOCKED = term("pawn-passed-and-blocked", 1);
    static final Term PAWN_AHEAD_OF_KING = term("pawn-ahead-of-king", 1);
    static final Term NO_PAWNS = term("no-pawns", 1);
    static final Term KING_SHELTER = term("king-shelter", 1);
    static final Term HOME_RANK_GUARDED = term("home-rank-guarded", 1);

    // By role. Each is counted for the side that threatens.
    static final Term TO_MOVE = term("to-move", 1);
    static final Term FREE_TO_PROMOTE = term("free-to-promote", 2);
    static final Term KING_ZONE_ATTACKED = term("king-zone-attacked", 2);
    static final Term KING_ZONE_WEAK = term("king-zone-weak", 2);
    static final Term KING_FLIGHTS = term("king-flights", 2 * 4);
    static final Term QUEEN_BESIDE_KING = term("queen-beside-king", 2);

    // By role and by the victim's kind. Knights count as bishops.
    static final Term THREAT = term("threat", 2 * KINDS);
    static final Term THREAT_TO_UNGUARDED = term("threat-to-unguarded", 2 * KINDS);
    static final Term THREAT_BY_LESSER = term("threat-by-lesser", 2 * KINDS);

    // By role and by the attacker's kind. A piece is armed if it has a capture, and so in cat a chance to teleport.
    static final Term ARMED = term("armed", 2 * KINDS);
    static final Term SAFE_CHECK = term("safe-check", 2 * KINDS);

    // The same, for safe squares that give check, or for a pawn that lie before a free promotion.
    static final Term OPENINGS = term("openings", 2 * KINDS);
    static final Term ARMED_WITH_OPENING = term("armed-with-opening", 2 * KINDS);
    static final Term ARMED_AT_CORNERED_KING = term("armed-at-cornered-king", 2 * KINDS);

    // What the best teleport adds to the worth of a position, by the kind that teleports.
    static final Term TELEPORT = term("teleport", KINDS);
    static final Term TELEPORT_ESCAPES = term("teleport-escapes", KINDS);
    static final Term TELEPORT_TO_OPENING = term("teleport-to-opening", KINDS);
    static final Term TELEPORT_AT_CORNERED_KING = term("teleport-at-cornered-king", KINDS);
    static final Term TELEPORT_THREATENS = term("teleport-threatens", KINDS);
    static final Term TELEPORT_FORKS = term("teleport-forks", KINDS);
    static final Term TELEPORT_CHECKS_AND_THREATENS = term("teleport-checks-and-threatens", KINDS);
    static final Term TELEPORT_UNCOVERS_CHECK = term("teleport-uncovers-check", 1);
    static final Term TELEPORT_TO_SEVENTH = term("teleport-to-seventh", 1);

    private OpenTerms() {}

    private static Term term(String name, int size) {
        return Term.in(ALL, name, size);
    }
}
