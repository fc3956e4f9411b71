package qboard.opponent;

import java.util.List;

/** Something that an evaluation counts. It has {@code size} weights, such as one for each rank, from {@code first}. */
record Term(String name, int first, int size) {
    /** A new term, which takes the next places in a list. */
    static Term in(List<Term> terms, String name, int size) {
        Term term = new Term(name, places(terms), size);
        terms.add(term);
        return term;
    }

    static int places(List<Term> terms) {
        return terms.stream().mapToInt(Term::size).sum();
    }
}
