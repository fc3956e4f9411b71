package qboard.web;

import static org.assertj.core.api.Assertions.assertThat;
import static qboard.testing.RunningService.json;
import static qboard.testing.RunningService.ok;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.testing.RunningService;

class LanguagesTest {
    private static final String[] FRENCH_PHONE = {"X-Forwarded-For", "192.0.2.7", "Accept-Language", "fr-CA,en;q=0.5"};

    @TempDir
    Path data;

    private void addDutch() throws IOException {
        Files.writeString(Files.createDirectories(data.resolve("languages")).resolve("nl.properties"), """
                language.name = <Nederlands>
                side.white = Wit
                prompt.turn = {0} is aan zet.
                refused.no-move = er is geen zet
                page.next = </script><b>
                board-page.flip = <script>
                prompt.chek = {0}
                """);
    }

    private static String languageOf(HttpResponse<String> page) {
        return page.body().replaceFirst("(?s).*?<html lang=\"([^\"]*)\".*", "$1");
    }

    @Test
    void theFlagOutranksThePlayersChoiceWhichOutlastsARestart() throws IOException {
        addDutch();
        try (RunningService service = RunningService.process(data, "play", "--board", "virtual")) {
            assertThat(service.command("set language NL").get("prompt").asText())
                    .startsWith("Wit is aan zet.");
            assertThat(service.post("/api/command", "set language it").body()).contains("'it'", "en, de, fr, es");
        }
        assertThat(data.resolve("stderr")).content().contains("nl.properties:7: 'prompt.chek' is no message");
        try (RunningService service = RunningService.process(data, "play", "--board", "virtual")) {
            assertThat(service.state().get("language").asText()).isEqualTo("nl");
        }
        try (RunningService service = RunningService.process(data, "demo", "--board", "virtual", "--language", "en")) {
            assertThat(service.state().get("language").asText()).isEqualTo("en");
        }
    }

    @Test
    void aProgramGetsTheBoardsLanguageUnlessItAsksAndAPhoneItsOwn() throws IOException {
        addDutch();
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CAT))) {
            service.command("set language nl");

            JsonNode state = ok(service.get("/api/state", FRENCH_PHONE));
            assertThat(state.get("prompt").asText()).isEqualTo("Wit is aan zet.");
            assertThat(state.at("/message/key").asText()).isEqualTo("prompt.turn");
            assertThat(ok(service.get("/api/state?language=en")).get("prompt").asText())
                    .isEqualTo("White to move.");
            assertThat(json(service.post("/api/command", "takeback").body()))
                    .isEqualTo(json("{\"error\": \"Er is geen zet.\", \"code\": \"refused.no-move\"}"));

            assertThat(languageOf(service.get("/", "Accept-Language", "fr"))).isEqualTo("nl");
            assertThat(languageOf(service.get("/", FRENCH_PHONE))).isEqualTo("fr");
            assertThat(languageOf(service.get("/card?language=es", FRENCH_PHONE)))
                    .isEqualTo("es");
            assertThat(languageOf(service.get("/show", "Cookie", "language=de")))
                    .isEqualTo("de");
            assertThat(languageOf(service.get("/show?language=%22%3E", "Cookie", "language=xx")))
                    .isEqualTo("nl");
            assertThat(service.get("/").body()).doesNotContain("<script>", "</script><b>", "<Nederlands>");
            assertThat(ok(service.get("/api/languages")).get("faults")).hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            de | en | Springer f3-e5
            en | de | SCHLAGEN — Springer f3:e5
            de | de | Capture — Knight f3-e5
            fr | es | Prise — cavalier f3xe5
            fr | es | captura: Caballo f3 e5
            """)
    void aDeclarationTakesThePagesPieceNamesOrTheBoards(String page, String board, String typed) {
        try (RunningService service =
                RunningService.inProcess(data, Game.start(Variant.CAT).play("g1f3 e7e5"))) {
            service.command("set language " + board);

            JsonNode state = ok(service.post("/api/command", "declare " + typed, "Qboard-Language", page));

            assertThat(state.at("/declared/to").asText()).isEqualTo("e5");
        }
    }

    @ParameterizedTest
    @CsvSource({"de, LAUFER f3-e5", "es, peon f3-e5", "fr, Dame f3-e5"})
    void theWrongPieceForfeitsInAnyLanguageAndWithoutItsAccents(String language, String typed) {
        try (RunningService service =
                RunningService.inProcess(data, Game.start(Variant.CAT).play("g1f3 e7e5"))) {
            HttpResponse<String> refusal = service.post("/api/command?language=" + language, "declare " + typed);

            assertThat(json(refusal.body()).get("code").asText()).isEqualTo("declare.forfeit");
        }
    }
}
