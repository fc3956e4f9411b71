package qboard.store;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Clocks;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Names;
import qboard.game.Seats;
import qboard.game.TimeControl;
import qboard.game.Toss;
import qboard.game.Variant;
import qboard.text.InputException;
import qboard.text.Words;

/** Makes a game of its row and the rows of its tosses. */
final class RowReader {
    private RowReader() {}

    /** Throws {@link UnreadableGame} if any value makes no sense. */
    static StoredGame game(Row row, List<Row> tosses) {
        long id = row.number("id");
        try {
            GameRecord record = record(row, tosses);
            boolean onBoard = row.has("on_board");
            if (onBoard) {
                row.number("on_board");
            }
            Game game = record.game();
            Instant started = row.text("started", RowReader::instant);
            Tags tags = row.optionalText("tags", Tags::parse).orElse(Tags.NONE);
            return new StoredGame(
                    new GameSummary(
                            id,
                            started,
                            game.variant(),
                            game.length(),
                            record.ending(),
                            onBoard,
                            record.players(),
                            tags,
                            row.has("imported")),
                    record);
        } catch (InputException e) {
            throw new UnreadableGame(id, e);
        }
    }

    /** Throws {@link UnreadableGame} if a value makes no sense. The moves are not tried. */
    static GameOutline outline(Row row) {
        try {
            return new GameOutline(
                    row.number("id"),
                    row.text("variant", Variant::parse),
                    row.optionalText("fen", Function.identity()).orElse(null),
                    row.text("moves", Words::split),
                    GameOutline.contested(
                            row.has("on_board"),
                            row.has("ending"),
                            row.optionalText("computer", Seats::stored).orElse(Seats.PEOPLE)));
        } catch (InputException e) {
            throw new UnreadableGame(row.number("id"), e);
        }
    }

    private static GameRecord record(Row row, List<Row> tosses) {
        Variant variant = row.text("variant", Variant::parse);
        Game start = row.optionalText("fen", fen -> Game.start(variant, fen)).orElseGet(() -> Game.start(variant));
        Game game = row.text("moves", moves -> start.play(moves));
        return new GameRecord(
                0,
                row.optionalText("computer", Seats::stored).orElse(Seats.PEOPLE),
                game,
                row.optionalText("owed", game::owed).orElse(null),
                tosses(tosses, game),
                row.optionalText("ending", Ending::parse).orElse(null),
                row.optionalText("control", TimeControl::parse)
                        .map(control -> Clocks.stopped(control, row.number("white_ms"), row.number("black_ms"))
                                .withPause(row.has("paused")))
                        .orElse(null),
                names(row, ""),
                names(row, "next_"));
    }

    private static Names names(Row row, String prefix) {
        return new Names(
                row.optionalText(prefix + "white", Names::tidy).orElse(""),
                row.optionalText(prefix + "black", Names::tidy).orElse(""));
    }

    private static Instant instant(String text) {
        try {
            // The furthest instants have no date to show.
            return Instant.parse(text).atZone(ZoneId.systemDefault()).toInstant();
        } catch (DateTimeException e) {
            throw new InputException(Words.quoted(text) + " is not like 2026-03-15T12:00:00Z", e);
        }
    }

    private static List<Toss> tosses(List<Row> rows, Game game) {
        String played = String.join(" ", game.moves()) + " ";
        List<Toss> tosses = new ArrayList<>();
        for (Row row : rows) {
            try {
                row.number("number");
                String before = row.text("moves_before", moves -> {
                    // Only a line that was taken back is not yet known to be legal.
                    if (!played.startsWith(moves + " ")) {
                        game.upTo(0).play(moves);
                    }
                    return moves;
                });
                tosses.add(new Toss(
                        before,
                        row.text("capture", RowReader::capture),
                        heads(row.number("heads")),
                        row.text("source", Function.identity())));
            } catch (InputException e) {
                throw e.at("toss " + tosses.size());
            }
        }
        return tosses;
    }

    static Move capture(String text) {
        if (text.length() != 4) {
            throw new InputException(Words.quoted(text) + " is not like e4d5");
        }
        return new Move(Squares.parse(text.substring(0, 2)), Squares.parse(text.substring(2)));
    }

    private static boolean heads(long value) {
        if (value != 0 && value != 1) {
            throw new InputException("it is neither 0 nor 1").at("heads");
        }
        return value == 1;
    }
}
