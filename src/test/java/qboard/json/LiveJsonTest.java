package qboard.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import qboard.chess.Move;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Toss;
import qboard.game.Variant;
import qboard.lights.Picture;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.referee.View;
import qboard.testing.RandomGames;
import qboard.text.Json;

class LiveJsonTest {
    @Test
    void writesJustWhatIsWorkedOutAfresh() {
        LiveJson live = new LiveJson();
        Random random = new Random(1);
        List<Toss> tosses = new ArrayList<>();
        for (Variant variant : Variant.values()) {
            Game game = Game.start(variant);
            for (int step = 0; step < 40; step++) {
                game = step % 5 == 4 ? game.previous() : RandomGames.play(game, game.length() + step % 4, random);
                if (step % 8 == 7) {
                    tosses.add(new Toss("", new Move(0, 1), random.nextBoolean(), "Zoë's \"coin\""));
                }
                View view =
                        new Referee(new GameRecord(0, game, null, tosses, null, null, null), Settings.DEFAULT).view();
                Picture picture = new Picture(view);
                ObjectNode afresh = StateJson.of(view, picture, tosses).setAll(TableJson.of(view, game, 0, 0));

                assertThat(Json.write(live.of(view, picture, game, 0, 0))).isEqualTo(afresh.toString());
            }
        }
    }
}
