package qboard.store;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import qboard.chess.Side;
import qboard.game.Clocks;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.PgnWriter;
import qboard.game.Seat;
import qboard.game.Toss;

/** A game from the database, whole. */
public record StoredGame(GameSummary summary, GameRecord record) {
    /** Each toss is a comment that names its source. */
    public String pgn() {
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put("Event", record.game().variant().title());
        tags.put(
                "Date",
                DateTimeFormatter.ofPattern("yyyy.MM.dd", Locale.ROOT)
                        .format(summary.started().atZone(ZoneId.systemDefault())));
        tags.put("Result", summary.result());
        tags.put("GameId", String.valueOf(summary.id()));
        for (Side side : record.seats().opponents()) {
            Seat seat = record.seats().at(side);
            tags.put(side.title(), seat.level() == 0 ? seat.source() : "qboard level " + seat.level());
        }
        Optional.ofNullable(record.clocks())
                .map(Clocks::control)
                .ifPresent(control ->
                        tags.put("TimeControl", control.baseMs() / 1000 + "+" + control.incrementMs() / 1000));
        Ending ending = record.ending();
        tags.put(
                "Termination",
                ending == null ? "unterminated" : ending.cause() == Ending.Cause.TIME ? "time forfeit" : "normal");
        Game game = record.game();
        return PgnWriter.write(game, tags, game.length() == 0 ? comment(game) : "", this::comment);
    }

    /** A toss whose capture was taken back, or still owes its teleport, follows the last move, if there is one. */
    private String comment(Game played) {
        List<String> parts = new ArrayList<>();
        record.tossBehind(played).ifPresent(toss -> parts.add(toss.side() + ", " + toss.source()));
        if (played.length() == record.game().length()) {
            List<Toss> others = new ArrayList<>(record.tosses());
            played.steps().forEach(step -> record.tossBehind(step).ifPresent(others::remove));
            for (Toss toss : others) {
                boolean owed = toss.capture().equals(record.owed())
                        && Toss.find(List.of(toss), played, toss.capture()).isPresent();
                parts.add((owed ? "teleport owed for " : "not played: ") + toss.capture() + " " + toss.side() + ", "
                        + toss.source());
            }
        }
        return String.join("; ", parts);
    }
}
