package qboard.store;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import qboard.chess.Side;
import qboard.game.Clocks;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Names;
import qboard.game.PgnGame;
import qboard.game.Seats;
import qboard.text.InputException;
import qboard.text.Words;

/** A game from elsewhere, with the tags that it will be exported with. */
record ImportedGame(Instant started, GameRecord record, Tags tags) {
    /** An export writes these from the game itself. */
    private static final List<String> IMPLIED = List.of("Result", "Variant", "SetUp", "FEN");

    /** An export writes these even if they are not known. */
    private static final List<String> ROSTER = List.of("Event", "Site", "Date", "Round", "White", "Black");

    /** How far a start can be from noon UTC of its date, in any time zone. */
    private static final Duration SAME_DAY = Duration.ofHours(26);

    /** Drops what an export would add, so that a game is the same after any number of exports and imports. */
    ImportedGame {
        Map<String, String> kept = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        tags.values().forEach((name, value) -> kept.put(name, Words.printable(value)));
        IMPLIED.forEach(kept::remove);
        ROSTER.forEach(name -> kept.remove(name, name.equals("Date") ? "????.??.??" : "?"));
        tags = new Tags(kept);
    }

    static ImportedGame of(StoredGame game) {
        return new ImportedGame(game.summary().started(), game.record(), game.tags());
    }

    static ImportedGame of(PgnGame pgn) {
        Clocks clocks = ClockTags.read(pgn).orElse(null);
        Tags tags = new Tags(pgn.tags()).over(ClockTags.of(clocks));
        Names names = new Names(Names.tidy(tags.get("White")), Names.tidy(tags.get("Black")));
        TossComments tossed = TossComments.read(pgn);
        GameRecord record = new GameRecord(
                0, Seats.PEOPLE, pgn.game(), tossed.owed(), tossed.tosses(), ending(pgn, tags), clocks, names, names);
        if (!record.begun() && pgn.tags().isEmpty()) {
            throw new InputException("this result belongs to no game", "remove it");
        }
        Instant started =
                tags.start().or(tags::roughStart).orElseGet(() -> Instant.now().truncatedTo(ChronoUnit.SECONDS));
        return new ImportedGame(started, record, tags);
    }

    /** A result that neither the rules nor the clock gave is taken for the players' own. */
    private static @Nullable Ending ending(PgnGame pgn, Tags tags) {
        Optional<Ending> byTheRules = pgn.game().ending();
        Optional<Ending> tagged = decided(tags.get("Result"));
        Optional<Ending> marked = decided(pgn.marker());
        if (tagged.isPresent() && marked.isPresent() && !tagged.equals(marked)) {
            throw new InputException(
                    "the Result tag says " + tagged.get().result() + ", but the moves end in "
                            + marked.get().result(),
                    "correct one of them");
        }
        if (tags.get("Result").isEmpty() && pgn.marker().isEmpty()) {
            return byTheRules.orElse(null);
        }
        return tagged.or(() -> marked)
                .map(given -> tags.get("Termination").equalsIgnoreCase("time forfeit")
                        ? new Ending(Ending.Cause.TIME, given.winner())
                        : byTheRules
                                .filter(rules -> rules.winner() == given.winner())
                                .orElse(given))
                .orElse(null);
    }

    private static Optional<Ending> decided(String result) {
        if (result.matches("1[-:–—]0|0[-:–—]1")) {
            return Optional.of(new Ending(Ending.Cause.RESIGNATION, result.startsWith("1") ? Side.WHITE : Side.BLACK));
        }
        return result.matches("(1/2|½|0\\.5).*") ? Optional.of(Ending.draw(Ending.Cause.AGREEMENT)) : Optional.empty();
    }

    /** Whether a file that ends with this game was cut short: it has a result in its tags, and never gets there. */
    static boolean breaksOff(PgnGame pgn) {
        return pgn.marker().isEmpty()
                && decided(pgn.tags().getOrDefault("Result", "")).isPresent()
                && pgn.game().ending().isEmpty();
    }

    /** Of all that an export shows. It is stored, so it must never be worked out differently. */
    String fingerprint() {
        Game game = record.game();
        return Digest.of(String.join(
                "\n",
                Words.lower(tags.format()),
                game.variant().id(),
                game.fen().orElse(""),
                String.join(" ", game.moves()),
                new TreeMap<>(TossComments.write(record)).toString(),
                record.ending() == null ? "*" : record.ending().result()));
    }

    /** The number that it had on the qboard where it was played. */
    Optional<Long> number() {
        return Optional.of(tags.get("GameId"))
                .filter(id -> id.matches("[0-9]{1,18}"))
                .map(Long::valueOf);
    }

    /** Whether this is that game of ours, as it stands or as it stood while it was being played. */
    boolean isExportOf(StoredGame ours) {
        Game theirs = ours.record().game();
        Game game = record.game();
        Instant start = ours.summary().started();
        Ending ending = record.ending();
        boolean sameStart = tags.start().isPresent()
                ? started.equals(start)
                : Duration.between(started, start).abs().compareTo(SAME_DAY) <= 0;
        return !ours.summary().imported()
                && sameStart
                && theirs.variant() == game.variant()
                && theirs.fen().equals(game.fen())
                && theirs.continues(game)
                && ours.record().tosses().size() >= record.tosses().size()
                && (ending == null
                        || (ending.result().equals(ours.summary().result())
                                && theirs.length() == game.length()
                                && ours.record().players().equals(record.players())));
    }
}
