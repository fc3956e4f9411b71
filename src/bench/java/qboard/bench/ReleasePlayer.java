package qboard.bench;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.function.BiFunction;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.testing.Release;
import qboard.variant.Ply;

/** A release's computer. It thinks in this JVM, and so under the same options, but in a class loader of its own. */
final class ReleasePlayer implements Player {
    private final BiFunction<List<String>, String, String> relay;

    @SuppressWarnings("unchecked")
    ReleasePlayer(Release release, Variant variant, int level, long moveMs)
            throws IOException, ReflectiveOperationException {
        URL relays = Relay.class.getProtectionDomain().getCodeSource().getLocation();
        ClassLoader loader = new URLClassLoader(
                new URL[] {release.jar().toUri().toURL(), relays}, ClassLoader.getPlatformClassLoader());
        relay = (BiFunction<List<String>, String, String>) loader.loadClass(Relay.class.getName())
                .getConstructor(String.class, int.class, long.class)
                .newInstance(variant.id(), level, moveMs);
    }

    @Override
    public Move move(Game game) {
        return ((Ply.Played) game.state().read(relay.apply(game.moves(), ""))).move();
    }

    @Override
    public int landing(Game game, Move attempt) {
        return Squares.parse(relay.apply(game.moves(), attempt.toString()));
    }

    /** Runs among the release's classes. It takes the moves so far, and the capture that has failed or else "". */
    public static final class Relay implements BiFunction<List<String>, String, String> {
        private final Player player;
        private Game game;

        public Relay(String variant, int level, long moveMs) {
            player = Player.ours(level, moveMs);
            game = Game.start(Variant.parse(variant));
        }

        @Override
        public String apply(List<String> moves, String failed) {
            if (!game.moves().equals(moves.subList(0, Math.min(game.length(), moves.size())))) {
                game = game.upTo(0);
            }
            game = game.play(String.join(" ", moves.subList(game.length(), moves.size())));
            return failed.isEmpty()
                    ? player.move(game).toString()
                    : Squares.name(player.landing(
                            game,
                            new Move(Squares.parse(failed.substring(0, 2)), Squares.parse(failed.substring(2, 4)))));
        }
    }
}
