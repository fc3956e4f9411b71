package qboard.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.KeyboardModifier;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.testing.Browser;
import qboard.testing.RunningService;
import qboard.text.Json;

/** Clicks and drags on the virtual board do what was meant. */
class ClicksIT {
    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path data;

    private BoardPage open(RunningService service) {
        return new BoardPage(browser.open(service.url())).ready();
    }

    @Test
    void onlyADragChangesTheLastMove() {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CAT))) {
            BoardPage board = open(service);
            board.click("e2 e4 e7 e6 e4 e6 e5");
            assertEquals("e2e4 e7e6 e4e5", board.moves(service));

            board.click("d7 d6 d6 d5");
            assertEquals("e2e4 e7e6 e4e5 d7d6", board.moves(service));
            service.await(state -> state.at("/hands/landed").isEmpty());

            board.drag("d6", "d5");
            assertEquals("e2e4 e7e6 e4e5 d7d5", board.moves(service));

            board.click("a2");
            board.square("a4").dblclick();
            board.click("a3");
            assertEquals("e2e4 e7e6 e4e5 d7d5 a2a4", board.moves(service));
        }
    }

    @Test
    void afterTailsOnlyALitSquareTakesTheAttacker() {
        Game game = Game.start(Variant.CAT, "4k3/8/8/3p4/4P3/8/8/4K1N1 w - - 0 1");
        try (RunningService service = RunningService.inProcess(data, game, false)) {
            BoardPage board = open(service);
            board.click("g1");
            board.type("Pawn e4-d5");
            board.shows("#toss-title", "Pawn e4-d5");
            board.press();
            board.prompts("Tails!");

            board.click("a8 b8 g1 c8");
            board.drag("g1", "f3");
            assertEquals("", board.moves(service));
            assertEquals(
                    List.of("d5", "e1", "e4", "e8", "g1"),
                    Json.texts(service.state().get("occupied")));

            board.click("h3");
            assertEquals("e4d5~h3", board.moves(service));
            board.has("g1", "white knight");
        }
    }

    @Test
    void aDeclarationThatWasDroppedStaysDroppedAndSquaresMayBeTypedPlainly() {
        try (RunningService service =
                RunningService.inProcess(data, Game.start(Variant.CAT).play("e4 d5"), false)) {
            BoardPage board = open(service);
            board.type("Pawn e4-d5");
            board.shows("#button", "Toss");
            board.type("g1 f3");
            board.shows("#moves", "Nf3");
            board.button("Take back").click();
            board.has("g1", "white knight");
            board.shows("#button", "Press");

            board.type("exd5");
            board.shows("#button", "Toss");
            board.press();
            board.prompts("Tails!");
            board.type("e5");
            assertEquals("e2e4 d7d5 e4d5~e5", board.moves(service));
            board.has("e5", "white pawn");
        }
    }

    @Test
    void shiftLiftsASecondPieceForAnInvalidDeclarationOrTheKingsSign() {
        try (RunningService service =
                RunningService.inProcess(data, Game.start(Variant.CAT).play("a3"))) {
            BoardPage board = open(service);
            Locator.ClickOptions shifted = new Locator.ClickOptions().setModifiers(List.of(KeyboardModifier.SHIFT));
            board.click("e8");
            board.square("e1").click(shifted);
            board.prompts("cannot capture");

            board.click("d5 e4");
            board.prompts("a win for White");
            board.has("d5", "black king");
            board.has("e4", "white king");
        }
    }

    @Test
    void aPawnBecomesWhatIsChosenAgainstTheComputer() {
        Game game = Game.start(Variant.CAT, "3r4/P3P3/8/7p/7k/8/8/K7 w - - 0 1");
        try (RunningService service = RunningService.inProcess(data, game, true)) {
            service.command("set opponent black 1");
            BoardPage board = open(service);
            board.click("a7 a8");
            board.screenshot("promotion");
            board.button("Cancel").click();
            board.has("a7", "white pawn$");

            board.drag("a7", "a8");
            board.button("Rook").click();
            board.has("a8", "white rook");
            board.button("Take back").click();

            board.click("e7 d8");
            board.button("Knight").click();
            board.shows("#button", "Toss");
            board.press();
            board.has("d8", "white knight");
            board.button("Make its move").click();
            service.await(state -> state.get("moves").size() == 2);
            assertTrue(board.moves(service).startsWith("e7d8n "));
        }
    }
}
