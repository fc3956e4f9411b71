package qboard.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static qboard.testing.Players.list;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import qboard.chess.Squares;
import qboard.testing.Await;
import qboard.testing.Browser;
import qboard.testing.Emulator;
import qboard.testing.RunningService;
import qboard.text.Words;

class GuestIT {
    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path data;

    private static void tap(Page phone, String squares) {
        Words.split(squares).forEach(square -> phone.tap("#board [data-square=" + square + "]"));
    }

    private static void make(Emulator board, String events) {
        for (String event : Words.split(events)) {
            board.act(event);
            board.pause(100);
        }
    }

    @Test
    void aGuestOnAPhonePlaysAgainstTheEmulatedNano() throws IOException {
        Path config = Files.writeString(data.resolve("qboard.toml"), "[game]\nclock = \"30+20\"\n");
        try (Emulator board = new Emulator();
                RunningService service = RunningService.process(
                        data, "play", "--board", "serial:" + board.port(), "--config", config.toString())) {
            Page operator = browser.open(service.url());
            operator.click("#open-remote");
            operator.click("[data-invite=black]");
            assertThat(operator.locator("#invitation-qr svg")).isVisible();
            assertThat(operator.locator("#invitation-local")).isVisible();
            assertThat(operator.locator("#link-status")).containsText("needs an MQTT broker");
            Browser.screenshot(operator, "invitation");
            Page phone = browser.openOnPhone(operator.inputValue("#invitation-url"));
            operator.keyboard().press("Escape");
            Locator prompt = phone.locator("#prompt");
            assertThat(prompt).hasText("Their move.");
            assertThat(phone.locator("#actions")).isHidden();
            Assertions.assertThat(phone.locator("#board [data-square=e8]").boundingBox().y)
                    .isGreaterThan(phone.locator("#board [data-square=e1]").boundingBox().y);

            Await.until(
                    "the link",
                    () -> RunningService.ok(service.post("/api/setup", ""))
                            .at("/board/up")
                            .asBoolean());
            make(board, "-e2 +e4");
            assertThat(prompt).hasText("Your move.");
            tap(phone, "d7");
            assertThat(phone.locator("#board .target")).hasCount(2);
            tap(phone, "d5");
            Browser.screenshot(phone, "guest");
            phone.tap("#guest-send");
            board.awaitLights(
                    "the guest's move",
                    lights -> lights.square(Squares.parse("d5")) != 0 && lights.square(Squares.parse("d7")) != 0);
            make(board, "-d7 +d5 -a2 +a3");
            service.await(state -> list(state, "moves").size() == 3);

            phone.reload();
            assertThat(prompt).hasText("Your move.");
            tap(phone, "d5 e4");
            phone.tap("#guest-send");
            phone.tap("#guest-toss");
            if (service.await(state -> state.path("tosses").size() == 1)
                    .at("/tosses/0")
                    .asText()
                    .equals("heads")) {
                make(board, "-e4 -d5 +e4");
            } else {
                assertThat(prompt).containsText("Tails!");
                tap(phone, "h5");
                phone.tap("#guest-send");
                board.awaitLights(
                        "the landing alone",
                        lights -> lights.square(Squares.parse("h5")) != 0 && lights.square(Squares.parse("g5")) == 0);
                make(board, "-d5 +h5");
            }
            service.await(state -> list(state, "moves").size() == 4
                    && state.path("topic").asText().equals("turn"));

            operator.click("#pause");
            service.await(state -> state.at("/clocks/running").isNull());
            phone.tap("#guest-takeback");
            assertThat(operator.locator("#offer")).containsText("Black asks to take back");
            Browser.screenshot(operator, "offer");
            operator.click("#decline");
            phone.tap("#guest-draw");
            board.awaitLights("the question", lights -> lights.square(0) != 0 && lights.square(63) != 0);
            board.act("press");
            service.await(state -> !state.path("menu").isNull());
            make(board, "release press release");
            service.await(state -> state.at("/menu/selected").asInt() == 1);
            board.act("press");
            assertThat(prompt).containsText("Draw");
            assertThat(phone.locator("#guest")).isHidden();
        }
    }
}
