package qboard.referee;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import qboard.game.GameRecord;
import qboard.game.Names;
import qboard.testing.Script;

class NamesTest {
    private static final String NAMED = ":name,white,First :name,black,Second ";
    private static final Names BOTH = new Names("First", "Second");

    private static GameRecord after(String events) {
        return Script.play("variant classic;moves e2e4", NAMED + events).view().record();
    }

    @Test
    void theyStayForTheNextGameUntilTheyAreTakenAway() {
        assertThat(after(":new").players()).isEqualTo(BOTH);
        assertThat(after(":new :name,black").players()).isEqualTo(new Names("First", ""));
    }

    @Test
    void afterAResultANameIsForTheNextGame() {
        GameRecord over = after(":draw :name,white,Third");

        assertThat(over.players()).isEqualTo(BOTH);
        assertThat(over.nextNames().white()).isEqualTo("Third");
        assertThat(new Referee(over, Settings.DEFAULT).view().record())
                .as("after a restart")
                .returns(BOTH, GameRecord::players)
                .returns(over.nextNames(), GameRecord::nextNames);
        assertThat(after(":draw :name,white,Third :new").players()).isEqualTo(new Names("Third", "Second"));
    }

    @Test
    void aCopyHasThemToo() {
        assertThat(after(":draw 11000 :takeback"))
                .returns(1, GameRecord::serial)
                .returns(BOTH, GameRecord::players);
    }

    @Test
    void theComputerPlaysUnderItsOwnAndGivesThePersonsBack() {
        assertThat(after(":set,opponent,black,2").players()).isEqualTo(new Names("First", "qboard level 2"));
        assertThat(after(":set,opponent,black,2 :set,opponent,off").players()).isEqualTo(BOTH);
    }

    @Test
    void oneThatIsTooLongIsRefused() {
        View view = Script.play("variant classic", NAMED + ":name,white," + "x".repeat(81))
                .view();

        assertThat(view.record().players()).isEqualTo(BOTH);
        assertThat(after(":name,white," + "𝔁".repeat(80)).players().white()).hasSize(160);
    }
}
