package qboard.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import qboard.testing.RandomGames;

class TranscriptTest {
    @Test
    void followsMovesTakeBacksAndOtherGames() {
        Random random = new Random(1);
        Transcript transcript = new Transcript(" ", Game::lastNotation);
        Game game = Game.start(Variant.CAT);
        for (int step = 0; step < 1_000; step++) {
            Game from = step % 100 == 99
                    ? Game.start(Variant.values()[random.nextInt(Variant.values().length)])
                    : game.upTo(game.length() - random.nextInt(3));
            game = RandomGames.play(from, from.length() + random.nextInt(4), random);

            assertThat(transcript.of(game)).isEqualTo(String.join(" ", game.notation()));
        }
    }

    @Test
    void writesOnlyThePliesThatAreNew() {
        List<String> written = new ArrayList<>();
        Transcript transcript = new Transcript(" ", game -> {
            written.add(game.lastMove());
            return game.lastMove();
        });
        Game game = Game.start(Variant.CLASSIC).play("e4 e5");

        transcript.of(game);
        transcript.of(game.play("Nf3"));
        transcript.of(game.play("Bc4"));
        transcript.of(game);

        assertThat(written).containsExactly("e2e4", "e7e5", "g1f3", "f1c4");
    }

    @Test
    void theSameMovesFromAnotherStartAreWrittenAnew() {
        Transcript transcript = new Transcript(" ", Game::lastNotation);
        transcript.of(Game.start(Variant.HAFT).play("g1f3"));

        assertThat(transcript.of(Game.start(Variant.CLASSIC).play("g1f3"))).isEqualTo("Nf3");
    }
}
