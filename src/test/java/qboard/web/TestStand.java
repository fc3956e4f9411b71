package qboard.web;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import qboard.coin.Coin;
import qboard.demo.Day;
import qboard.demo.Programme;
import qboard.demo.Repertoire;
import qboard.demo.Stand;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.referee.Settings;
import qboard.referee.View;
import qboard.testing.RunningService;

/** A demo in this process, with its pages. */
final class TestStand {
    /** An address kept for documentation. It is only drawn, never asked for anything. */
    static final String NETWORK_URL = "http://192.0.2.7:8064/";

    private TestStand() {}

    /** A stand whose pieces are not set up for it, as at a real board, and whose coin gives tails. */
    static RunningService serve(Path data, Repertoire repertoire) {
        Random random = new Random(4);
        String morning = IntStream.range(0, 60)
                .mapToObj(toss -> random.nextBoolean() ? "H" : "T")
                .collect(Collectors.joining());
        Programme programme = new Programme(Programme.Opening.ATTRACT, repertoire, new Day(morning, 0), List.of());
        Stand stand = new Stand(GameRecord.of(Game.start(Variant.CAT)), Settings.DEFAULT, programme);
        View first = stand.view();
        DemoPages pages = new DemoPages(() -> first, repertoire);
        Coin tails = new Coin() {
            @Override
            public String source() {
                return "multiplier";
            }

            @Override
            public boolean toss() {
                return false;
            }
        };
        RunningService service = RunningService.inProcess(data, stand, tails, pages, 0);
        pages.serving(Optional.of(NETWORK_URL));
        return service;
    }
}
