package qboard.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static qboard.testing.Players.list;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import qboard.testing.Browser;
import qboard.testing.Emulator;
import qboard.testing.Players;
import qboard.testing.RunningService;
import qboard.testing.SensorWalk;

class SetupIT {
    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path data;

    private RunningService serve(String config) throws IOException {
        Path file = Files.writeString(data.resolve("qboard.toml"), config);
        return RunningService.process(data, "play", "--config", file.toString());
    }

    /** A proxy's header makes it a device on the network. */
    private Page strangersPhone(String url) {
        return browser.open(
                url,
                new NewContextOptions()
                        .setViewportSize(360, 740)
                        .setIsMobile(true)
                        .setHasTouch(true)
                        .setExtraHTTPHeaders(Map.of("X-Forwarded-For", "192.0.2.9")));
    }

    private static void fullScreenshot(Page page, String name) {
        Assertions.assertThat(page.evaluate("document.documentElement.scrollWidth"))
                .isEqualTo(360);
        Browser.fullScreenshot(page, name);
    }

    @Test
    void aPhoneIsPairedChoosesTheBoardAndFindsItsFaultWhileAGameWaits() throws IOException {
        try (Emulator board = new Emulator();
                RunningService service = serve(Players.TIMERS + "[serial]\nport = \"" + board.port() + "\"\n")) {
            Page phone = strangersPhone(service.url() + "setup");
            assertThat(phone.locator("#pair-wait")).isVisible();
            Process pair = new ProcessBuilder(RunningService.qboard("pair", "--data", data.toString())).start();
            String told = pair.inputReader(StandardCharsets.UTF_8).readLine();
            assertThat(phone.locator("#pair-now")).isVisible();
            fullScreenshot(phone, "setup-pairing");
            Pattern.compile("\\b[a-h][1-8]\\b")
                    .matcher(told)
                    .results()
                    .forEach(square -> phone.tap("#pair-board [data-square=" + square.group() + "]"));
            Assertions.assertThat(pair.onExit().join().exitValue()).isZero();

            phone.tap("[data-driver=serial]");
            phone.tap("#ask .primary");
            assertThat(phone.locator("#link")).containsText("It answers: firmware");
            phone.navigate(service.url() + "setup#token=0123456789abcdef");
            phone.reload();
            assertThat(phone.locator("#step-board")).hasClass("done");
            fullScreenshot(phone, "setup");

            service.command("set clock 5+3");
            new Players(service, board, new Random(1), (game, choices, state) -> {}).play("e2e4");
            List<String> position = list(service.state(), "occupied");
            SensorWalk hands = new SensorWalk(board, position, "b1");
            phone.tap("[data-test=sensors]");
            Locator text = phone.locator("#test-text");
            for (String step : List.of("Take every piece", "on d4", "to a1", "to b1", "to c1")) {
                assertThat(text).containsText(step);
                if (hands.follow(text.textContent())) {
                    phone.tap("#test-enter");
                }
            }
            assertThat(text).containsText("to d1");
            JsonNode clocks = service.state().path("clocks");
            phone.reload();
            assertThat(phone.locator("#test-board .wanted")).hasText("d1");
            assertThat(phone.locator("#test-board .piece")).hasText("c1");
            Browser.screenshot(phone, "setup-test");
            Assertions.assertThat(service.state().path("clocks")).isEqualTo(clocks);
            phone.tap("#test-close");
            Locator fault = phone.locator("[data-fault='stuck-open:b1']");
            assertThat(fault.locator(".grid .fault")).hasText("b1");
            assertThat(fault.locator(".blamed")).hasText("reed SW2");
            Browser.screenshot(phone, "setup-fault");

            hands.arrange(position);
            service.await(state -> state.path("topic").asText().equals("turn")
                    && list(state, "occupied").equals(position));
            new Players(service, board, new Random(1), (game, choices, state) -> {}).play("e7e5");

            board.act("+d5");
            phone.navigate(service.url());
            phone.tap("#ignore");
            service.await(state -> state.at("/settings/ignore").asText().equals("d5"));
            phone.navigate(service.url() + "setup");
            phone.tap("#wear-board .ignored");
            phone.tap("#wear-ignore");
            service.await(state -> state.at("/settings/ignore").asText().equals("off"));

            phone.tap("#paired summary");
            phone.tap("#devices button");
            phone.tap("#ask .primary");
            assertThat(phone.locator("#locked")).isVisible();
        }
    }

    @Test
    void safeModeIsMendedAndABackupRestored() throws IOException {
        try (RunningService service = serve("# Mine.\n[lights]\nbrightnes = 40\n")) {
            Page phone = browser.openOnPhone(service.url() + "setup");
            assertThat(phone.locator("#problems")).containsText("the nearest valid one is 'brightness'");
            assertThat(phone.locator("#steps")).isHidden();
            phone.tap("#config-check");
            assertThat(phone.locator("#config-said")).containsText("qboard.toml:3");
            fullScreenshot(phone, "setup-safe");
            phone.fill("#config-text", phone.inputValue("#config-text").replace("brightnes", "brightness"));
            phone.tap("#config-form .primary");
            assertThat(phone.locator("#steps")).isVisible();
            Assertions.assertThat(data.resolve("qboard.toml")).hasContent("# Mine.\n[lights]\nbrightness = 40\n");

            phone.tap("[data-test=checklist]");
            assertThat(phone.locator(".checks"))
                    .containsText("the virtual board", new LocatorAssertions.ContainsTextOptions().setIgnoreCase(true));
            phone.tap("#test-close");

            phone.tap("#report summary");
            Assertions.assertThat(
                            phone.waitForDownload(() -> phone.tap("#bundle")).path())
                    .isNotEmptyFile();
            phone.tap("#keeping summary");
            Path backup = phone.waitForDownload(() -> phone.tap("#backup")).path();
            Files.writeString(data.resolve("qboard.toml"), "[lights]\nbrightness = 7\n");
            phone.setInputFiles("#restore-file", backup);
            assertThat(phone.locator("#restored")).containsText("qboard.toml.bak");
            Assertions.assertThat(data.resolve("qboard.toml")).content().contains("brightness = 40");
        }
    }
}
