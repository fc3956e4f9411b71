package qboard.lights;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.demo.Booth;
import qboard.demo.Repertoire;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.referee.Input;
import qboard.referee.Settings;
import qboard.referee.View;
import qboard.table.Recorder;
import qboard.testing.RandomGames;
import qboard.testing.Script;
import qboard.testing.SloppyHands;
import qboard.text.TextReader;
import qboard.trace.Replay;
import qboard.trace.Trace;

/** Every view of many played games, mishaps and scenes: what the lights really show together. */
final class Moments {
    private static final String TAILS = "variant cat;fen 7k/8/6K1/p7/8/p7/8/R7 w - - 0 1;coins tails";

    static final List<View> ALL = gather();

    private Moments() {}

    private static List<View> gather() {
        List<View> views = new ArrayList<>();
        for (Variant variant : Variant.values()) {
            for (int seed = 0; seed < 3; seed++) {
                replay(new SloppyHands(variant, 80, seed).trace(), views);
                mishaps(RandomGames.play(Game.start(variant), 30 * seed, new Random(seed)), views);
            }
            inCheck(variant, views);
        }
        Stream.of("-a1 -a3 ! :hint hint,a1a3~a8", "storage,failed,full -a1 -a3 !")
                .forEach(events -> replay(Script.trace(TAILS, events), views));
        replay(Script.trace("variant cat;moves e2e4 d7d5", "-e4 -d5 ! :resign link,down,gone"), views);
        replay(Script.trace("variant classic;fen 8/P6k/8/8/8/8/8/K7 w - - 0 1", "-a7 +a8 ! ! ! -h7"), views);
        Repertoire.BUILT_IN.scripts().forEach(script -> scene(script.name(), views));
        return views;
    }

    private static void inCheck(Variant variant, List<View> views) {
        for (Random random = new Random(1); ; ) {
            for (Game game : RandomGames.play(Game.start(variant), 200, random).steps()) {
                if (game.state().inCheck() && game.ending().isEmpty()) {
                    mishaps(game, views);
                    return;
                }
            }
        }
    }

    /** All that can come up beside a position, with a piece lifted and without. */
    private static void mishaps(Game game, List<View> views) {
        String header = "variant " + game.variant().id() + ";moves " + String.join(" ", game.moves());
        String mover = game.state().toMove().name();
        List<Move> moves = game.state().legalMoves();
        Move move = moves.stream()
                .filter(legal -> !game.state().needsToss(legal))
                .findFirst()
                .orElseThrow();
        String lift = " -" + Squares.name(move.from());
        String stray = " +" + Squares.name(Squares.first(~game.state().occupied()));
        Stream.of(
                        "! ! ! ! ! ! !",
                        ":hint hint," + move + " :hint" + lift,
                        ":set,opponent," + mover + ",1 computer," + move + lift,
                        stray + lift + " 5000 wait",
                        "storage,failed,full" + lift,
                        ":takeback",
                        ":set,clock,0.25+0" + lift,
                        ":show ! ! ! ! ! ! !",
                        "_ ! ! _",
                        ":draw")
                .forEach(events -> replay(Script.trace(header, events), views));
    }

    private static void replay(String trace, List<View> views) {
        Replay.run(Trace.read(TextReader.of("moments.trace", trace)), (atMs, view) -> views.add(view));
    }

    /** Set up, with each piece lifted in turn, and then left alone. */
    private static void scene(String name, List<View> views) {
        Recorder watcher = new Recorder() {
            @Override
            public void begin(GameRecord start, Settings settings) {}

            @Override
            public void record(long atMs, Input input) {}

            @Override
            public void saw(long atMs, View view) {
                views.add(view);
            }
        };
        Booth booth = new Booth(
                GameRecord.of(Game.start(Variant.CAT)), Settings.DEFAULT, Booth.demo(), Squares.START, watcher);
        booth.pass(5_000).command("demo choose");
        booth.command("demo scene " + name);
        booth.arrange().pass(1_000);
        for (String square : Squares.names(booth.view().shown().state().occupied())) {
            booth.hands("-" + square + " +" + square);
        }
        booth.pass(80_000);
    }
}
