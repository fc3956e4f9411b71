package qboard.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Media;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.testing.Browser;
import qboard.testing.RunningService;
import qboard.text.Language;
import qboard.text.Message;

/** In each translation, nothing is cut off and nothing is left in English. */
class LanguageFitIT {
    /** Common English words that are none in the other languages, a key with no words, or a gap. */
    private static final Pattern NOT_TRANSLATED = Pattern.compile(
            "(?i)(?<![\\p{L}'’-])(the|and|with|your|you|this|move|game|white|black|heads|tails|chess|of|to|is)(?![\\p{L}-])"
                    + "|\\b(page|prompt|coach|card|guide)\\.[a-z]|[{}]");

    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path data;

    private final List<String> faults = new ArrayList<>();

    @AfterEach
    void nothingWasAmiss() {
        assertEquals("", String.join("\n", faults));
    }

    private Page open(String url, int width, int height) {
        return browser.open(
                url, new NewContextOptions().setViewportSize(width, height).setReducedMotion(ReducedMotion.REDUCE));
    }

    private void look(Page page, String name, List<String> cut) {
        String where = page.getAttribute("html", "lang") + "-" + page.viewportSize().width + "-" + name;
        String shown = (String) page.evaluate("(document.querySelector('dialog[open]') ?? document.body).innerText");
        Stream.concat(cut.stream(), shown.lines().filter(NOT_TRANSLATED.asPredicate()))
                .forEach(fault -> faults.add(where + ": " + fault));
        Browser.screenshot(page, where);
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "fr", "es"})
    void theBigScreenAndTheSheet(String tag) throws IOException {
        try (RunningService service = RunningService.process(data, "demo", "--board", "virtual", "--language", tag)) {
            Page screen = open(service.url() + "show", 1920, 1080);
            service.command("demo attract");
            see(screen, service, "attract", "attract");
            service.command("demo choose");
            see(screen, service, "choose", "choose");
            for (JsonNode scene : RunningService.ok(service.get("/api/sheet")).get("scenes")) {
                service.command("demo scene " + scene.get("name").asText());
                see(screen, service, "play", scene.get("name").asText());
            }
            service.command("demo scene first-toss");
            service.await(state -> state.at("/demo/phase").asText().equals("play"));
            service.events("-d3");
            see(screen, service, "play", "declared");
            service.events("press release");
            service.await(state -> !state.get("tosses").isEmpty());
            see(screen, service, "play", "tossed");
            service.command("demo scene linked-pair");
            service.await(state -> state.at("/demo/phase").asText().equals("play"));
            service.command("demo bypass h1");
            see(screen, service, "play", "bypassed");
            screen.evaluate("""
                    async ([instruction, detail]) => {
                      document.getElementById('instruction').textContent = instruction;
                      document.getElementById('detail').textContent = detail;
                      (await import('/assets/show/words.js')).fitWords();
                    }""", List.of(longest(tag, "coach\\..*"), longest(tag, "(scene|lesson|puzzle)\\..*")));
            look(screen, "longest", Fit.cutOnAScreen(screen));
            service.command("demo menu");
            see(screen, service, "volunteer", "menu");

            Page sheet = open(service.url() + "sheet", 740, 1050);
            assertThat(sheet.locator("figure")).hasCount(6);
            printsOn(1, sheet, "sheet");
        }
    }

    private void see(Page screen, RunningService service, String phase, String name) {
        JsonNode state = service.await(now -> now.at("/demo/phase").asText().equals(phase));
        assertThat(screen.locator("#instruction"))
                .hasText(state.at("/demo/instruction").asText());
        look(screen, "show-" + name, Fit.cutOnAScreen(screen));
    }

    private static String longest(String tag, String keys) {
        return Message.patterns().keySet().stream()
                .filter(key -> key.matches(keys))
                .map(key -> Language.builtIn(tag).say(Message.of(key, "a1", "b2", "c3")))
                .max(Comparator.comparingInt(String::length))
                .orElseThrow();
    }

    private void printsOn(long sides, Page page, String name) {
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        look(page, name, Fit.cut(page));
        if (!Fit.printedSides(page).equals(List.of(sides, sides))) {
            faults.add(name + " takes " + Fit.printedSides(page) + " sides");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "fr", "es"})
    void theCards(String tag) {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CAT))) {
            service.command("set language " + tag);
            Page page = open(service.url() + "lights", 740, 2100);
            look(page, "lights", Fit.cut(page));
            for (Variant variant : Variant.values()) {
                page.navigate(service.url() + "card?variant=" + variant.id());
                printsOn(2, page, "card-" + variant.id());
            }
            service.command("set lamps corners-mono-750");
            page.navigate(service.url() + "card");
            printsOn(2, page, "card-corners");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "fr", "es"})
    void thePlayersPagesOnAScreenAndAPhone(String tag) throws IOException {
        try (RunningService service = RunningService.process(data, "play", "--board", "virtual", "--language", tag)) {
            Page page = open(service.url(), 1920, 1080);
            service.command("new cat moves e2e4 d7d5 e4d5 d8d5~h4 f1b5");
            service.command("move c7c6");
            String declared = service.command("move b5c6").get("prompt").asText();
            assertThat(page.locator("#prompt")).containsText(declared.substring(0, 12));
            lookAtBothSizes(page, "declared");
            service.command("resign white");
            for (String dialog : List.of("help", "games", "settings", "setup", "remote", "names", "resigning")) {
                page.locator("[data-opens=" + dialog + "]").dispatchEvent("click");
                assertThat(page.locator("#" + dialog + (dialog.equals("games") ? " #review-move" : " h2"))
                                .first())
                        .isVisible();
                lookAtBothSizes(page, dialog);
                page.keyboard().press("Escape");
            }
            page.click("#learn");
            assertThat(page.locator("[data-lesson]").first()).isVisible();
            lookAtBothSizes(page, "lessons");
            page.keyboard().press("Escape");

            service.command("new entanglement moves a2a5 h7h4 b2b5 g7g4 c2c5");
            service.post("/api/arrange", "");
            service.events("-b5");
            page.click("#identities [value=Q]");
            lookAtBothSizes(page, "what-if");

            for (int game = 1; game <= 2; game++) {
                page.navigate(service.url() + "review?game=" + game);
                assertThat(page.locator("#chances")).isVisible();
                page.click("#on");
                lookAtBothSizes(page, "review-" + game);
            }
        }
    }

    private void lookAtBothSizes(Page page, String name) {
        page.setViewportSize(360, 740);
        look(page, name, Fit.cut(page));
        page.setViewportSize(1920, 1080);
        look(page, name, Fit.cut(page));
    }
}
