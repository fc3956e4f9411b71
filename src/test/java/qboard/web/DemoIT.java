package qboard.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Response;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.demo.Repertoire;
import qboard.testing.Browser;
import qboard.testing.RunningService;
import qboard.text.Json;
import qboard.text.Words;

/** The big screen, the phone's view and the board page in a demo. */
class DemoIT {
    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path data;

    private final List<Page> screens = new ArrayList<>();

    @Test
    void theScreensLeadAVisitorThroughTwoScenes() throws Exception {
        try (RunningService service = TestStand.serve(data, Repertoire.BUILT_IN)) {
            Page screen = browser.open(service.url() + "show", new NewContextOptions().setViewportSize(1920, 1080));
            screens.addAll(List.of(screen, browser.openOnPhone(service.url() + "show")));
            List<String> methods = new CopyOnWriteArrayList<>();
            screens.forEach(page -> page.onRequest(request -> methods.add(request.method())));
            assertThat(screen.locator("#detail")).containsText("goes to");
            see("attract", "Press the button to play");
            Assertions.assertThat(readCode(screen.locator("#qr").screenshot()))
                    .isEqualTo(TestStand.NETWORK_URL + "show");
            assertThat(screen.locator("#truth")).containsText("Your toss will come from the noise circuit");

            assertThat(screen.locator("#languages")).isHidden();

            screen.click("[data-square=e2]");
            service.events("-e2");
            see("choose", "Put any piece on a colour");
            assertThat(screen.locator("#languages li"))
                    .hasText(new String[] {"c6English", "d6Deutsch", "e6Français", "f6Español"});
            teleportMate(service, screen);
            linkedPair(service, screen);
            service.command("demo bypass h5");
            service.command("demo menu");
            see("menu", "Cancel");
            Assertions.assertThat(methods).allMatch("GET"::equals);
        }
    }

    private void teleportMate(RunningService service, Page screen) {
        service.events("+c4");
        see("clear", "Take the pieces off the red squares");
        clearRedSquares(service);
        see("set-up", "Put the white king on g6");
        service.events("+g6 +h8 +a3 +a5");
        see("scene", "Lift your rook to attack the black pawn");
        service.events("-a1");
        see("declared", "Press the button to toss the coin!");

        int tails = Integer.parseInt(screen.textContent("#tails"));
        // Held still, so that it is there to be seen however slow the machine.
        screen.evaluate("""
                const still = new CSSStyleSheet();
                still.replaceSync('.thrown, .thrown * { animation-play-state: paused !important; animation-delay: -.9s !important; }');
                document.adoptedStyleSheets.push(still)""");
        service.events("press release");
        assertThat(screen.locator(".thrown")).hasText("Tails");
        Browser.screenshot(screen, "show-toss");
        screen.evaluate("document.querySelector('.thrown').remove()");
        assertThat(screen.locator("#tails")).hasText(String.valueOf(tails + 1));
        see("teleport", "Tails! Teleport your rook to a green square");
        service.events("+c8");
        see("mate", "Teleport mate! You win!");
    }

    private void linkedPair(RunningService service, Page screen) {
        service.command("demo scene linked-pair");
        clearRedSquares(service);
        see("tokens", "Put white tokens on the blinking squares");
        service.post("/api/arrange", "");
        assertThat(screen.locator("#instruction")).hasText("Lift the token on b5");
        assertThat(screen.locator("#worlds-left")).hasText("100,800,834,750");
        assertThat(screen.locator("#truth")).containsText("an analogy");
        service.events("-b5");
        see("link", "Watch the lights");
        service.events("+b5 -h8 +h7");
        assertThat(screen.locator("#instruction")).containsText("a5 diagonally");
        service.events("-a5 +b6");
        assertThat(screen.locator("#worlds-words")).containsText("just vanished");
        see("collapse", "You did it!");
    }

    private static void clearRedSquares(RunningService service) {
        service.events(service.state().get("lights").properties().stream()
                .filter(light -> light.getValue().asText().equals("stray"))
                .map(light -> "-" + light.getKey())
                .collect(Collectors.joining(" ")));
    }

    /** Both screens give this instruction, and nothing on them runs over anything else. */
    private void see(String name, String instruction) {
        for (Page page : screens) {
            assertThat(page.locator("#instruction")).containsText(instruction);
            Browser.screenshot(page, (page.viewportSize().width > 1_000 ? "show-" : "show-phone-") + name);
            Assertions.assertThat(page.evaluate("""
                    [...document.querySelectorAll('html, #say, #worlds, #notes')].filter((box) =>
                      box.scrollWidth > box.clientWidth || (['say', 'notes'].includes(box.id) && box.scrollHeight > box.clientHeight))
                      .map((box) => box.id || 'page').join()""")).as(name).isEqualTo("");
        }
    }

    private static String readCode(byte[] png) throws Exception {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
        int width = image.getWidth();
        int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        return new QRCodeReader()
                .decode(new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(width, image.getHeight(), pixels))))
                .getText();
    }

    @Test
    void aVisitorPlaysASceneOnTheVirtualBoard() throws IOException {
        try (RunningService service = RunningService.process(data, "play", "--board", "virtual")) {
            BoardPage page = new BoardPage(browser.open(service.url())).ready();
            service.command("demo attract");
            page.prompts("Press the button to play");
            Browser.screenshot(page.page(), "demo-attract");
            page.click("e2");
            page.prompts("Click a colour");
            Browser.screenshot(page.page(), "demo-choose");
            page.click("b4");
            page.prompts("Lift your rook");
            page.click("d3");
            page.prompts("Press the button to toss");
            Browser.screenshot(page.page(), "demo-declared");
            page.press();
            if (service.await(state -> !state.get("tosses").isEmpty())
                    .at("/tosses/0")
                    .asText()
                    .equals("tails")) {
                page.prompts("Teleport your rook");
                page.click("h5");
                page.prompts("You teleported");
            } else {
                page.prompts("Heads! Put the white rook on d6");
                page.click("d6");
                page.prompts("You captured it");
            }
            page.page().click("#volunteer summary");
            page.button("Leave the demo").click();
            page.page().click("dialog[open] button.primary");
            page.prompts("White to move");
            page.has("e2", "white pawn");
        }
    }

    @Test
    void theDemoBeginsFromThePageAsAtTheBoardAndTellsTheTruth() throws IOException {
        Path scenes = Files.createDirectory(data.resolve("scenes"));
        Files.writeString(scenes.resolve("a very long name ".repeat(8) + ".scenes"), "version 1");
        try (RunningService service = RunningService.process(data, "play", "--board", "virtual")) {
            Page screen = browser.open(service.url() + "show", new NewContextOptions().setViewportSize(1920, 1080));
            BoardPage page = new BoardPage(browser.open(service.url())).ready();
            page.type("e2e4");
            page.has("e4", "white pawn");
            service.command("set coin real");
            assertThat(screen.locator("#truth")).containsText("a real coin");
            page.page().evaluate("""
                    window.phases = new Set();
                    new MutationObserver(() => phases.add(document.body.dataset.phase))
                      .observe(document.body, { attributeFilter: ['data-phase'] })""");

            page.button("Settings").click();
            page.button("Demo mode").click();
            page.page().click("dialog[open] button.primary");

            assertThat(screen.locator("#instruction")).hasText("Press the button to play");
            page.prompts("Press the button to play");
            Assertions.assertThat(page.page().evaluate("[...phases].filter(Boolean).join()"))
                    .isEqualTo("self-test,attract");
            assertThat(screen.locator("#truth")).containsText("Each toss is one bit from the operating system");
            assertThat(screen.locator("#note")).containsText("end the name with .scene");
            screens.add(screen);
            see("note", "Press the button to play");

            page.click("e2");
            page.prompts("Click a colour");
            page.click("d6");
            assertThat(screen.locator("#languages [aria-current=true]")).containsText("Deutsch");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"mouse", "touch", "keyboard"})
    void theVolunteerCanDoAllThatTheSheetListsOnThePage(String means) {
        try (RunningService service = TestStand.serve(data, Repertoire.BUILT_IN)) {
            BoardPage page = new BoardPage(
                    means.equals("touch") ? browser.openOnPhone(service.url()) : browser.open(service.url()));
            Consumer<Locator> use = control -> {
                switch (means) {
                    case "mouse" -> control.click();
                    case "touch" -> control.tap();
                    default -> control.press("Enter");
                }
            };
            Locator menu = page.page().locator("#volunteer");
            use.accept(menu.locator("summary"));
            Json.texts(RunningService.ok(service.get("/api/sheet")).get("menu")).stream()
                    .skip(1)
                    .forEach(entry -> assertThat(menu).containsText(Words.capitalised(entry)));
            Assertions.assertThat(page.page()
                            .locator("#demo :is(button, a, select, summary):visible")
                            .all())
                    .map(Locator::boundingBox)
                    .hasSizeGreaterThan(14)
                    .allMatch(box -> box.width >= 44 && box.height >= 44);
            Browser.screenshot(page.page(), "demo-volunteer-" + means);

            menu.locator("select").selectOption("e4");
            use.accept(page.button("Bypass e4"));
            page.shows("#demo-notes", "Bypassed: e4");
            use.accept(page.button("Use e4 again"));
            assertThat(page.page().locator("#demo-notes")).isEmpty();
            use.accept(page.button("25%"));
            use.accept(page.button("System generator"));
            assertThat(menu.locator("[aria-pressed=true]")).hasText(new String[] {"25%", "System generator"});
            use.accept(page.button("Count from zero"));
            use.accept(page.page().locator("dialog[open] button.primary"));
            service.await(state -> state.at("/demo/tosses").asText().isEmpty());
            use.accept(page.button("Scenes"));
            page.shows("#demo-title", "What would you like to try?");
            use.accept(page.button("Start afresh"));
            page.prompts("Press the button to play");
            // It passes by itself, so a slow machine might miss it on the page.
            Response test = page.page().waitForResponse("**/api/command", () -> use.accept(page.button("Self-test")));
            Assertions.assertThat(
                            RunningService.json(test.text()).at("/demo/phase").asText())
                    .isEqualTo("self-test");
            use.accept(page.button("Leave the demo"));
            use.accept(page.page().locator("dialog[open] button.primary"));
            page.prompts("White to move");
        }
    }
}
