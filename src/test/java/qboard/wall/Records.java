package qboard.wall;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Names;
import qboard.game.Seats;
import qboard.game.Toss;
import qboard.game.Variant;
import qboard.testing.RandomGames;
import qboard.variant.Ply;

/** Games as a referee would record them, for boards that have none. */
public final class Records {
    private Records() {}

    public static GameRecord fresh(int serial, Variant variant, Names names) {
        return new GameRecord(serial, Seats.PEOPLE, Game.start(variant), null, List.of(), null, null, names, names);
    }

    public static GameRecord afterAnyMove(GameRecord record, Random random) {
        return at(record, RandomGames.play(record.game(), record.game().length() + 1, random));
    }

    static GameRecord after(GameRecord record, String moves) {
        return at(record, record.game().play(moves));
    }

    /** Each capture that is new to it is tossed for, and no toss is forgotten. */
    static GameRecord at(GameRecord record, Game game) {
        List<Toss> tosses = new ArrayList<>(record.tosses());
        for (int length = game.pliesInCommon(record.game()); length < game.length(); length++) {
            Game before = game.upTo(length);
            Ply ply = game.upTo(length + 1).lastPly().orElseThrow();
            ply.attempted()
                    .filter(move -> before.state().needsToss(move)
                            && Toss.find(tosses, before, move).isEmpty())
                    .ifPresent(move -> tosses.add(Toss.of(before, move, ply instanceof Ply.Played, "system")));
        }
        return with(record, game, tosses, game.ending().orElse(null));
    }

    public static GameRecord ended(GameRecord record, String ending) {
        return with(record, record.game(), record.tosses(), Ending.parse(ending));
    }

    private static GameRecord with(GameRecord record, Game game, List<Toss> tosses, Ending ending) {
        return new GameRecord(
                record.serial(), Seats.PEOPLE, game, null, tosses, ending, null, record.names(), record.names());
    }

    /** As the store resumes it, or as play goes on from its result. */
    static GameRecord numbered(GameRecord record, int serial) {
        return new GameRecord(
                serial,
                Seats.PEOPLE,
                record.game(),
                record.owed(),
                record.tosses(),
                record.ending(),
                null,
                record.names(),
                record.names());
    }
}
