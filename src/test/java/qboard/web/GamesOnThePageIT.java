package qboard.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.store.Shelves;
import qboard.testing.Browser;
import qboard.testing.RunningService;

class GamesOnThePageIT {
    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path data;

    private BoardPage open(RunningService service) {
        return new BoardPage(browser.open(service.url())).ready();
    }

    @Test
    void catGoesThroughHeadsAndTailsToATeleportMate() {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CAT), true, false)) {
            BoardPage board = open(service);
            board.click("e2 e4 e7 e5");
            board.drag("g1", "f3");
            board.click("f7 f6 f3 e5");
            board.shows("#toss-title", "Capture — Knight f3-e5");
            board.press();
            board.shows("#toss", "Heads");
            board.shows("#toss", "scripted");
            board.has("e5", "white knight");
            board.prompts("Black to move");

            board.click("g7 g5 d1 g4 b8 c6");
            board.drag("g4", "g5");
            board.shows("#toss-title", "Capture — Queen g4-g5");
            board.press();
            board.prompts("Tails! Teleport the white queen");
            board.has("g5", "black pawn$");
            board.has("h5", "empty, Teleport here, with check");
            board.glows("h5", "r > b && b > g");
            board.glows("a4", "b > 1.5 * r && r > g");
            board.screenshot("cat");

            board.click("f7");
            board.prompts("White wins by checkmate");
            board.shows("#moves", "Qxg5~f7#");
            assertEquals("e2e4 e7e5 g1f3 f7f6 f3e5 g7g5 d1g4 b8c6 g4g5~f7", board.moves(service));

            board.button("Play again").click();
            board.prompts("White to move");
            board.has("d1", "white queen$");
            stepsThroughTheFinishedGame(board);
        }
    }

    private static void stepsThroughTheFinishedGame(BoardPage board) {
        Page page = board.page();
        board.button("Games").click();
        board.shows("#games-list", "White wins by checkmate");
        board.shows("#review-move", "5. Qxg5~f7#: tails");
        board.button("Previous move").click();
        assertThat(page.locator("#review [data-square=g4]")).hasAttribute("aria-label", "g4, white queen");
        assertEquals(
                "qboard-1.pgn",
                page.waitForDownload(() -> page.click("#review-pgn")).suggestedFilename());
    }

    @Test
    void theListNamesAnUnreadableGameAndShowsOneThatIsOnlyAToss() throws Exception {
        Shelves.store(data, List.of("a2a3"));
        Shelves.sql(data, "UPDATE game SET moves = 'a2a9'");
        Game setUp = Game.start(Variant.CAT, "7k/8/8/3p4/4P3/8/8/K7 w - - 0 1");
        try (RunningService service = RunningService.inProcess(data, setUp, false)) {
            BoardPage board = open(service);
            board.click("e4 d5");
            board.press();
            board.prompts("Tails!");

            board.button("Games").click();

            board.shows("#games-list", "Game 1 cannot be read");
            board.shows("#review-move", "The start: tails");
        }
    }

    @Test
    void namesAreTypedInAndAFileIsImported() throws Exception {
        String hostile = "<img src=x onerror=alert(1)> and a name far too long for its place";
        Path file = Files.writeString(
                data.resolve("club night.pgn"), """
                [White "Morphy, Paul"] [Black "<i>NN</i>"] [Site "New Orleans"] [Date "1848.??.??"]
                1. e4 {%s} e5 1-0
                1. e5 *""".formatted("more than a page may send as it closes ".repeat(2_000)));
        try (RunningService service =
                RunningService.inProcess(data, Game.start(Variant.CAT).play("e4"))) {
            BoardPage board = open(service);
            Page page = board.page();
            service.command("set clock 5+3");
            board.button("Players").click();
            page.fill("#name-white", hostile);
            page.fill("#name-black", "Réti");
            board.button("Swap sides").click();
            board.screenshot("names-dialog");
            board.button("Save").click();
            board.shows("#white", "Réti");
            board.shows("#black", hostile);
            board.screenshot("names");

            board.button("Games").click();
            page.waitForFileChooser(() -> board.button("Import PGN files").click())
                    .setFiles(file);
            board.shows("#games-imported", "club night.pgn: 1 imported, 0 stored already, 1 not readable");
            board.shows("#games-imported", "club night.pgn:3: move 1.");
            board.shows("#games-list", "Morphy, Paul – <i>NN</i>");
            board.shows("#games-list", "1848 · 1 move · New Orleans");
            board.shows("#games-list", "Réti – " + hostile);
            board.screenshot("import");

            Page phone = browser.openOnPhone(service.url());
            new BoardPage(phone).ready().shows("#black", hostile);
            assertEquals(true, phone.evaluate("document.documentElement.scrollWidth <= 360"));
            Browser.screenshot(phone, "names-on-a-phone");
        }
    }

    @Test
    void theWorkedExampleOfEntanglement() {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CAT))) {
            BoardPage board = open(service);
            board.button("Entanglement").click();
            board.shows("#worlds", "3,569,751,808,623,000");
            board.click("a2 a5 h7 h4 b2 b5 g7 g4 c2 c5");
            board.has("c5", "white queen or rook");
            board.has("c7", "black queen or rook or bishop or knight or pawn");
            service.await(state -> state.at("/hands/landed").isEmpty());

            board.click("b5");
            board.shows("#piece-title", "b5");
            board.shows("#piece-note", "d7");
            board.shows("#identities", "It played 2. b2b5, which a king cannot.");
            board.glows("d7", "true");
            board.screenshot("entanglement");
            board.page().click("#identities [value=Q]");
            board.has("d7", "black queen or rook or bishop or knight or pawn");
            board.has("a5", "white rook");
            board.page().click("#identities [value=Q]");
            board.has("a5", "white queen or rook");
            board.shows("#worlds", "100,800,834,750");

            board.click("b5 h8 h7 a5 b4");
            board.has("b4", "white queen(,|$)");
            board.has("b5", "white rook");
            board.has("c5", "white rook");
        }
    }

    @Test
    void castlingEnPassantCapturesAndStrays() {
        Game game = Game.start(Variant.CLASSIC).play("e4 a6 Nf3 a5 Be2 a4 e5 d5");
        try (RunningService service = RunningService.inProcess(data, game)) {
            BoardPage board = open(service);
            board.click("e5 d6 d8 d6");
            board.drag("e1", "g1");
            board.has("f1", "white rook");

            board.click("b8 b4");
            board.has("b4", "black knight");
            board.prompts("Nothing should stand on b4");
            board.button("Put the pieces in place").click();
            board.has("b8", "black knight$");
            board.drag("b8", "c8");
            board.click("g8 b8 c6");
            board.shows("#moves", "Nc6");
            board.button("Take back").click();
            board.has("b8", "black knight$");
            board.has("c6", "empty$");

            assertEquals("e2e4 a7a6 g1f3 a6a5 f1e2 a5a4 e4e5 d7d5 e5d6 d8d6 e1g1", board.moves(service));
        }
    }

    @Test
    void theComputersMoveIsMadeAtAClick() {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CAT))) {
            BoardPage board = open(service);
            board.page().selectOption("[data-setting=opponent]", "white 1");
            board.button("Make its move").click();
            board.prompts("Black to move");
            assertEquals(1, service.state().get("moves").size());
        }
    }

    @Test
    void aSetUpPositionATypedDeclarationARealDieAndTheClock() {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CLASSIC))) {
            BoardPage board = open(service);
            Page page = board.page();
            board.button("Settings").click();
            page.selectOption("[data-setting=coin]", "real");
            page.selectOption("[data-setting=clock]", "30+20");
            board.button("Set up a position").click();
            board.button("Clear").click();
            board.button("Play Cat Chess").click();
            board.shows("#setup-error", "king");
            page.fill("#setup-fen", "4k3/8/8/4p3/8/8/8/4K3 w - - 0 1");
            board.button("white knight").click();
            page.click("#setup [data-square=f3]");
            board.button("Play Cat Chess").click();
            board.shows("#white", "30:00");

            board.type("<b>Nf9</b>");
            board.shows("#toast", "<b>Nf9</b>");
            board.type("knight F3 x e5");
            page.selectOption("#die", "3");
            board.shows("#toss", "a real coin or die");
            board.click("a1");
            board.shows("#moves", "1. Nxe5~a1");
            board.shows("#white", "30:20");
            board.shows("#black", "29:");

            board.button("Resign").click();
            board.button("Black resigns").click();
            board.prompts("White wins by resignation");
        }
    }
}
