package qboard.demo;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.text.InputException;
import qboard.text.Words;
import qboard.variant.GameState;
import qboard.variant.Ply;
import qboard.variant.UncertainState;

/** What must be true for a line of a scene to count: all of its clauses. docs/scenes.md gives the words. */
record Condition(List<Clause> clauses) {
    static final Condition ALWAYS = new Condition(List.of());
    static final Condition MET = new Condition(List.of(new Clause(true, Fact.MET, Squares.NONE, 0)));

    private static final List<Fact> PLAIN =
            List.of(Fact.HEADS, Fact.TAILS, Fact.BLOCKED, Fact.CHECK, Fact.MATE, Fact.MET);

    enum Fact {
        HEADS,
        TAILS,
        BLOCKED,
        CHECK,
        MATE,
        MET,
        PLAYED,
        IS,
        CAN_BE,
        WHITE,
        BLACK,
        LINKED,
        JUST_SETTLED
    }

    /** {@code value} is a second square or a set of kinds, as the fact needs. */
    record Clause(boolean wanted, Fact fact, int square, int value) {}

    /**
     * A scene at one moment.
     *
     * @param played the game after each of the scene's plies
     * @param own the game after the visitor's latest ply
     */
    record Moment(Game game, List<Game> played, Optional<Game> own, boolean met) {}

    static Condition parse(String text) {
        String words = String.join(" ", Words.split(Words.lower(text)));
        return new Condition(
                Stream.of(words.split(" and ", -1)).map(Condition::clause).toList());
    }

    private static Clause clause(String text) {
        boolean wanted = !text.startsWith("not ");
        String fact = wanted ? text : text.substring("not ".length());
        for (Fact plain : PLAIN) {
            if (fact.equals(Words.id(plain))) {
                return new Clause(wanted, plain, Squares.NONE, 0);
            }
        }
        if (fact.matches("played \\S{4}")) {
            Move move = ScriptLines.move(last(fact));
            return new Clause(wanted, Fact.PLAYED, move.from(), move.to());
        }
        if (!fact.matches("\\S\\S (is .+|can be \\S+|just settled)")) {
            throw new InputException(
                    Words.quoted(text) + " is no condition",
                    "write one such as 'tails', 'not met', 'played g1f3' or 'b5 is queen or rook'");
        }
        int square = Squares.parse(fact.substring(0, 2));
        String said = fact.substring(3);
        if (said.equals("just settled")) {
            return new Clause(wanted, Fact.JUST_SETTLED, square, 0);
        } else if (said.startsWith("can be ")) {
            return new Clause(wanted, Fact.CAN_BE, square, kinds(last(said)));
        } else if (said.matches("is linked to \\S+")) {
            return new Clause(wanted, Fact.LINKED, square, Squares.parse(last(said)));
        } else if (said.matches("is (white|black)")) {
            return new Clause(wanted, said.equals("is white") ? Fact.WHITE : Fact.BLACK, square, 0);
        }
        return new Clause(wanted, Fact.IS, square, said.equals("is empty") ? 0 : kinds(said.substring("is ".length())));
    }

    private static String last(String words) {
        return words.substring(words.lastIndexOf(' ') + 1);
    }

    private static int kinds(String names) {
        return Stream.of(names.split(" or ", -1))
                .mapToInt(name -> Words.choice(Kind.class, name).bit())
                .reduce(0, (some, more) -> some | more);
    }

    boolean asksForGoal() {
        return clauses.stream().anyMatch(clause -> clause.fact == Fact.MET);
    }

    boolean holds(Moment moment) {
        return clauses.stream().allMatch(clause -> isTrue(clause, moment) == clause.wanted);
    }

    private static boolean isTrue(Clause clause, Moment moment) {
        GameState state = moment.game.state();
        int square = clause.square;
        Optional<Ply> tossed = moment.own.filter(Steps::tossed).flatMap(Game::lastPly);
        return switch (clause.fact) {
            case HEADS -> tossed.filter(Ply.Played.class::isInstance).isPresent();
            case TAILS -> tossed.filter(ply -> !(ply instanceof Ply.Played)).isPresent();
            case BLOCKED -> tossed.filter(Ply.Blocked.class::isInstance).isPresent();
            case CHECK -> state.inCheck();
            case MATE -> state.mated();
            case MET -> moment.met;
            case PLAYED ->
                moment.played.stream().anyMatch(game -> Steps.lastMove(game).equals(new Move(square, clause.value)));
            case IS -> state.identities(square) == clause.value;
            case CAN_BE -> (state.identities(square) & clause.value) != 0;
            case WHITE -> Squares.has(state.pieces(Side.WHITE), square);
            case BLACK -> Squares.has(state.pieces(Side.BLACK), square);
            case LINKED ->
                state instanceof UncertainState tokens
                        && Squares.has(state.occupied(), square)
                        && Squares.has(tokens.links(square), clause.value);
            case JUST_SETTLED -> !moment.played.isEmpty() && justSettled(moment.game, square);
        };
    }

    private static boolean justSettled(Game game, int square) {
        Move last = Steps.lastMove(game);
        int before = game.previous().state().identities(last.to() == square ? last.from() : square);
        return Integer.bitCount(game.state().identities(square)) == 1 && Integer.bitCount(before) > 1;
    }
}
