package qboard.wall;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import qboard.game.GameRecord;
import qboard.game.Names;
import qboard.game.Variant;
import qboard.remote.Broker;
import qboard.remote.Channel;
import qboard.remote.Mosquitto;
import qboard.testing.Browser;
import qboard.testing.RunningService;

/** The wall in Chromium, fed through a real broker. */
class WallIT {
    /** Whatever is out of sight, or too small to make out. */
    private static final String ILLEGIBLE = """
            ([pixels, scrolls]) => [...document.querySelectorAll('.tile, header > *, #enlarged, #tally, #ledger h2')]
              .filter((part) => {
                const { left, right, bottom, width } = part.getBoundingClientRect();
                const small = part.matches('.tile') && width < pixels && width > 0;
                return small || left < 0 || right > document.body.clientWidth || (!scrolls && bottom > innerHeight);
              })
              .map((part) => part.id || part.title)""";

    @TempDir
    Path folder;

    @RegisterExtension
    final Event event = new Event(() -> folder);

    @RegisterExtension
    final Browser browser = new Browser();

    private Mosquitto broker;
    private RunningService wall;

    @BeforeEach
    void start() throws IOException {
        broker = event.broker("");
        wall = event.wall(broker);
    }

    private Page openScreen() {
        return browser.open(wall.url(), new NewContextOptions().setViewportSize(1920, 1080));
    }

    private Publisher board(String name) throws IOException {
        return event.closing(
                new Publisher(new Broker(Event.settings(broker)), name, Files.createTempDirectory(folder, "board")));
    }

    @Test
    void itFollowsTheActionUntilABoardIsChosenAndSaysWhatIsLost() throws IOException {
        Page page = openScreen();
        assertThat(page.locator("#no-boards")).isVisible();
        Publisher attic = board("<img src=x>");
        Publisher twin = board("<img src=x>");
        GameRecord cat = Records.fresh(0, Variant.CAT, new Names("<b>Ada", ""));
        GameRecord tokens = Records.fresh(0, Variant.ENTANGLEMENT, Names.NONE);
        attic.show(cat);
        twin.show(tokens);
        assertThat(page.locator(".tile .label")).hasText(new String[] {"<img src=x> (1)", "<img src=x> (2)"});
        assertThat(page.locator("#count")).hasText("2 boards, 2 online");

        cat = Records.after(cat, "e2e4 d7d5 e4d5~a3");
        attic.show(cat);
        assertThat(page.locator("#board [data-square=a3]")).hasAttribute("aria-label", "a3, white pawn");
        assertThat(page.locator("#players")).containsText("<b>Ada");
        assertThat(page.locator("#recent")).containsText("tails");
        assertThat(page.locator("#tails")).hasText("1");

        page.click(".tile[aria-pressed=false]");
        twin.show(Records.after(tokens, "a2a5 h7h4 b2b5 g7g4 c2c5"));
        attic.show(Records.ended(cat, "resignation 1-0"));
        assertThat(page.locator("#results li")).containsText("resignation");
        assertThat(page.locator("#status")).hasText("Black to move · 100,800,834,750 worlds left");
        page.reload();
        assertThat(page.locator("#follow")).isVisible();
        assertThat(page.locator("#players")).hasText("Entanglement Chess");
        Assertions.assertThat(page.waitForDownload(() -> page.click("#pgn")).path())
                .content()
                .contains("[White \"<b>Ada\"]", "[Variant \"Entanglement\"]");

        page.click("#follow");
        attic.show(Records.after(cat, "g8f6"));
        assertThat(page.locator("#players")).containsText("Ada");
        assertThat(page.locator("#results li")).hasCount(0);

        attic.close();
        assertThat(page.locator(".tile.gone .badge")).hasText("offline");
        broker.close();
        assertThat(page.locator("#trouble")).containsText("The broker is out of reach");
        broker.start();
        assertThat(page.locator("#trouble")).isEmpty();
        assertThat(page.locator("#count")).hasText("2 boards, 1 online");
        wall.close();
        assertThat(page.locator("#trouble")).containsText("The wall is out of reach");
    }

    @Test
    void oneBoardOrTwoHundredFitAScreenAndAPhone() {
        Page screen = openScreen();
        Page phone = browser.openOnPhone(wall.url());
        Channel channel = event.closing(new Broker(Event.settings(broker)).open(List.of(), Channel.Listener.DEAF));
        Venue venue = new Venue();
        Random random = new Random(1);
        int boards = 0;
        for (int[] stage : new int[][] {{1, 0}, {12, 240}, {200, 72}}) {
            while (boards < stage[0]) {
                Journal journal = played(venue, ++boards, random);
                channel.keep(Topics.day(journal.id()), journal::day);
                channel.keep(Topics.now(journal.id()), journal::now);
                if (boards % 50 != 7) {
                    channel.keep(Topics.online(journal.id()), () -> new byte[1]);
                }
            }
            String tosses = venue.tosses();
            for (Page page : List.of(screen, phone)) {
                boolean onPhone = page.equals(phone);
                assertThat(page.locator(".tile")).hasCount(boards);
                assertThat(page.locator("#results li"))
                        .hasCount(Math.min(venue.results().size(), DayBook.RESULTS_PUSHED));
                assertThat(page.locator("#heads"))
                        .hasText(String.valueOf(tosses.replace("T", "").length()));
                Assertions.assertThat((List<?>) page.evaluate(ILLEGIBLE, List.of(onPhone ? 96 : stage[1], onPhone)))
                        .isEmpty();
                Browser.screenshot(page, "wall-" + boards + (onPhone ? "-phone" : ""));
            }
        }
        phone.locator(".tile").nth(122).scrollIntoViewIfNeeded();
        Browser.screenshot(phone, "wall-200-phone-scrolled");
        phone.locator(".tile").nth(122).tap();
        assertThat(phone.locator("#name")).hasText("Table 123");
        assertThat(phone.locator("#board")).isInViewport();
    }

    /** One game that has ended, and another that may have. */
    private static Journal played(Venue venue, int number, Random random) {
        Venue.Board board = venue.new Board("Table " + number);
        for (int game = 1; game <= 2; game++) {
            Variant variant = Variant.values()[number % 2 == 1 ? 0 : random.nextInt(4)];
            GameRecord record =
                    Records.fresh(game, variant, number % 3 == 1 ? new Names("Year 9", "Teachers") : Names.NONE);
            board.show(record);
            for (int plies = 4 + random.nextInt(40); plies > 0; plies--) {
                record = Records.afterAnyMove(record, random);
            }
            boolean ends = record.ending() == null && (game == 1 || number % 9 == 5);
            String ending =
                    List.of("resignation 1-0", "time 0-1", "agreement 1/2-1/2").get(random.nextInt(3));
            board.show(ends ? Records.ended(record, ending) : record);
        }
        return board.tell().journal;
    }
}
