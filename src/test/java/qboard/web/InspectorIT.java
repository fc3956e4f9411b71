package qboard.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.MouseButton;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.testing.Browser;
import qboard.testing.RunningService;

/** Reading the tokens of Entanglement Chess on the page. */
class InspectorIT {
    private static final String WORKED_EXAMPLE = "a2a5 h7h4 b2b5 g7g4 c2c5";

    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path data;

    private RunningService workedExample() {
        return RunningService.inProcess(data, Game.start(Variant.ENTANGLEMENT).play(WORKED_EXAMPLE));
    }

    @Test
    void aMouseAKeyboardAndAFingerReadTokensWithoutLiftingThem() {
        try (RunningService service = workedExample()) {
            BoardPage board = new BoardPage(browser.open(service.url())).ready();
            BoardPage phone = new BoardPage(browser.openOnPhone(service.url())).ready();
            List<String> posted = new CopyOnWriteArrayList<>();
            Stream.of(board, phone)
                    .forEach(each -> each.page().onRequest(request -> {
                        if (request.method().equals("POST")) {
                            posted.add(request.postData());
                        }
                    }));
            board.shows("#world-is", "A world is one way to say which token is which chess piece");

            board.square("d7").click(new Locator.ClickOptions().setButton(MouseButton.RIGHT));
            board.shows("#links", "If d7 is the king, b5 is a rook.");
            board.square("b5").press("i");
            board.shows("#links", "If b5 is the queen, d7 is no king.");
            board.shows("#links", "If b5 is the queen, a5 and c5 are rooks.");
            board.screenshot("links");

            phone.button("Inspect").tap();
            for (String square : List.of("d7", "b5", "a7")) {
                phone.square(square).tap();
                phone.shows("#piece-title", square);
            }
            phone.page().tap("#identities [value=K]");
            phone.shows("#piece-note", "left under attack by the token now on a5");
            phone.screenshot("reason-on-a-phone");

            assertEquals(List.of(), posted);
        }
    }

    @Test
    void aTokenIsCapturedOnlyAtTheSecondClick() {
        try (RunningService service = workedExample()) {
            BoardPage board = new BoardPage(browser.open(service.url())).ready();
            board.click("d7 b5");
            board.shows("#piece-title", "b5");
            board.shows("#advice", "Click b5 again to capture it.");
            board.screenshot("aim");

            board.click("a5 b5");
            assertEquals(WORKED_EXAMPLE, board.moves(service));

            board.click("b5");
            assertEquals(WORKED_EXAMPLE + " d7b5", board.moves(service));
        }
    }

    @Test
    void aPromotedPiecesSharesAreExplained() {
        Game game = Game.start(Variant.HAFT).play("a2a4 h7h6 a4a5 h6h5 a5a6 h5h4 a6b7 h4h3 b7a8");
        try (RunningService service = RunningService.inProcess(data, game)) {
            BoardPage board = new BoardPage(browser.open(service.url())).ready();
            board.square("a8").press("i");
            assertThat(board.page().locator("#identities .percent"))
                    .hasText(new String[] {"100%", "100%", "100%", "100%"});
            board.shows("#promoted", "a pawn that has promoted");

            board.square("b8").press("i");
            board.shows("#piece-title", "b8");
            assertThat(board.page().locator("#promoted")).isEmpty();
        }
    }
}
