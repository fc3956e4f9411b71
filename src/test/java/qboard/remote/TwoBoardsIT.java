package qboard.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static qboard.testing.Players.list;
import static qboard.testing.RunningService.ok;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.config.BrokerSettings;
import qboard.config.Config;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.testing.Await;
import qboard.testing.Browser;
import qboard.testing.Needs;
import qboard.testing.Programs;
import qboard.text.Sha256;
import qboard.text.Words;
import qboard.variant.Ply;

/** Real services, each a process with a virtual board, through a real broker. */
@Timeout(400)
class TwoBoardsIT {
    private static final String OPEN = "allow_anonymous true\n";

    @TempDir
    Path folder;

    private final List<AutoCloseable> running = new ArrayList<>();

    @AfterEach
    void stopAll() throws Exception {
        for (AutoCloseable part : running) {
            part.close();
        }
    }

    private Mosquitto broker(String settings) throws IOException {
        Mosquitto broker = new Mosquitto(folder, settings);
        running.add(broker);
        return broker;
    }

    private Home home(String name, String brokerSettings) throws IOException {
        Home home = new Home(folder, name, brokerSettings);
        running.add(home::kill);
        return home;
    }

    private Home home(String name, Mosquitto broker) throws IOException {
        return home(name, "url = \"tcp://127.0.0.1:" + broker.port() + "\"");
    }

    private static void meet(Home host, Home joiner, String terms) {
        joiner.link("/join", host.link("/host", terms).path("code").asText());
        joiner.service.await(state -> state.at("/offer/words").asText().startsWith(host.name + " offers"));
        List.of("hold", "press", "hold").forEach(joiner.service::command);
        host.service.await(state ->
                state.path("outcome").isNull() && state.path("black").asText().equals(joiner.name));
    }

    /** Each side plays at random until the game has so many plies. */
    private static void playOn(Home white, Home black, int plies) {
        Random random = new Random(plies);
        List<Home> homes = List.of(white, black);
        for (JsonNode state = white.service.state();
                state.path("moves").size() < plies && state.path("outcome").isNull();
                state = white.service.state()) {
            int length = state.path("moves").size();
            Home mover = homes.get(length % 2);
            Home other = homes.get(1 - length % 2);
            List<String> legal = list(state, "legal");
            if (state.path("owed").isNull()) {
                state = mover.service.command("move " + legal.get(random.nextInt(legal.size())));
                if (!state.path("declared").isNull()) {
                    mover.service.command("press");
                    state = mover.service.await(now -> now.path("moves").size() > length
                            || !now.path("owed").isNull());
                }
            }
            if (!state.path("owed").isNull()) {
                Game game = Game.start(Variant.CAT).play(String.join(" ", list(state, "moves")));
                Move owed = game.owed(state.path("owed").asText());
                mover.service.command("move "
                        + new Ply.Teleported(owed, Squares.first(game.state().teleports(owed.from()))));
            }
            JsonNode there = other.service.await(now -> now.path("moves").size() > length
                    || (now.has("proposal")
                            && !now.path("proposal").isNull()
                            && now.path("declared").isNull()));
            if (there.path("moves").size() == length) {
                other.service.command("move " + there.at("/proposal/move").asText());
            }
            homes.forEach(home -> ok(home.service.post("/api/arrange", "")));
            homes.forEach(home -> home.await("moves", length + 1));
        }
    }

    @Test
    void aCatAndAnEntanglementGameSurviveEveryDeath() throws IOException {
        Mosquitto broker = broker(OPEN);
        Home attic = home("Attic", broker);
        Home cellar = home("Cellar", broker);
        meet(attic, cellar, "cat white 30+20");
        attic.move("e2e4");
        cellar.makeTheirs("e2e4");
        cellar.await("moves", 1);
        cellar.service.command("move d7d5");
        attic.makeTheirs("d7d5");
        attic.await("moves", 2);

        // White commits alone, and everything dies.
        cellar.kill();
        attic.service.events("-e4 -d5");
        attic.service.command("press");
        Await.until("White's commitment", () -> !attic.said("commit").isEmpty());
        List<String> committed = attic.said("commit");
        attic.kill();
        broker.close();
        attic.start();
        attic.service.await(
                state -> state.path("prompt").asText().contains("The two boards are tossing. The broker at"));
        assertThat(attic.said("reveal")).isEmpty();
        broker.start();
        attic.service.await(state -> list(state, "alerts").isEmpty());

        // Black commits and reveals while White is away, and dies before it knows the result.
        attic.kill();
        cellar.start();
        Await.until("Black's bit", () -> !cellar.said("reveal").isEmpty());
        cellar.kill();
        attic.start();
        cellar.start();
        JsonNode tossed = attic.await("tosses", 1);
        cellar.await("tosses", 1);
        assertThat(attic.said("commit")).isEqualTo(committed);
        List<String> proof = Words.split(tossed.at("/tossSources/0").asText());
        assertThat(List.of(Sha256.of(proof.get(2)), Sha256.of(proof.get(4))))
                .containsExactly(proof.get(3), proof.get(5));
        assertThat(tossed.at("/tosses/0").asText().equals("heads"))
                .isEqualTo(proof.get(2).contains("-1-") != proof.get(4).contains("-1-"));

        playOn(attic, cellar, 24);
        if (attic.service.state().path("outcome").isNull()) {
            cellar.service.command("resign");
        }
        attic.service.await(state -> !state.path("outcome").isNull());
        Await.until("the same record, to the clocks", () -> attic.stored().equals(cellar.stored()));

        meet(attic, cellar, "entanglement white");
        playOn(attic, cellar, 5);
        attic.service.command("takeback");
        cellar.service.await(state -> state.at("/offer/kind").asText().equals("takeback"));
        broker.close();
        attic.kill();
        cellar.service.command("accept");
        cellar.await("moves", 4);
        cellar.kill();
        attic.start();
        cellar.start();
        broker.start();
        attic.await("moves", 4);
        playOn(attic, cellar, 9);
        cellar.service.command("draw");
        attic.service.await(state -> state.at("/offer/kind").asText().equals("draw"));
        attic.service.command("draw");
        Stream.of(attic, cellar)
                .forEach(home -> home.service.await(
                        state -> state.path("result").asText().equals("1/2-1/2")));
        assertThat(attic.stored()).isEqualTo(cellar.stored());
        assertThat(attic.stored().get(1)).hasSize(9);
    }

    @Nested
    class FromThePage {
        @RegisterExtension
        final Browser browser = new Browser();

        @Test
        void aCodeIsShownOnOnePageAndTypedOnTheOther() throws IOException {
            Mosquitto broker = broker(OPEN);
            Home attic = home("Attic", broker);
            Home cellar = home("Cellar", broker);
            Page host = browser.open(attic.service.url());
            Page joiner = browser.openOnPhone(cellar.service.url());

            host.click("#open-remote");
            host.click("[data-host=black]");
            PlaywrightAssertions.assertThat(host.locator("#link-code")).hasText(Pattern.compile("\\w{5}-\\w{5}"));
            Browser.screenshot(host, "code");
            joiner.tap("#open-remote");
            joiner.fill("#link-typed", "nonsense");
            joiner.press("#link-typed", "Enter");
            PlaywrightAssertions.assertThat(joiner.locator("#remote-error")).containsText("is no code");
            joiner.fill("#link-typed", Words.lower(host.textContent("#link-code")));
            joiner.press("#link-typed", "Enter");
            PlaywrightAssertions.assertThat(joiner.locator("#offer")).containsText("Attic offers");
            joiner.tap("#accept");
            PlaywrightAssertions.assertThat(host.locator("#remote")).isHidden();

            joiner.tap("#board [data-square=e2]");
            joiner.tap("#board [data-square=e4]");
            PlaywrightAssertions.assertThat(host.locator("#prompt")).containsText("Move for Cellar");
            Browser.screenshot(joiner, "linked");
            host.click("#propose");
            attic.await("moves", 1);

            host.click("#open-remote");
            host.click("#link-leave");
            host.click("#ask button[value=yes]");
            PlaywrightAssertions.assertThat(joiner.locator("#prompt")).containsText("Attic has left the game");
            assertThat(attic.service.state().path("moves")).isEmpty();
            assertThat(attic.stored().get(1)).hasSize(1);
        }
    }

    @Test
    void aBoardThatHasLostItsBrokerOrItsLinkSaysSo() throws IOException {
        Mosquitto broker = broker(OPEN);
        Home attic = home("Attic", broker);
        meet(attic, home("Cellar", broker), "cat white");
        attic.service.command("move e2e4");
        attic.kill();
        Home unplugged = home("Attic", "");
        unplugged.service.await(state -> state.path("prompt").asText().contains("This game needs its broker"));
        unplugged.kill();
        Files.delete(folder.resolve("Attic/link.json"));
        home("Attic", broker)
                .service
                .await(state -> state.path("prompt").asText().contains("is gone with its file"));
    }

    /** Joins as Black, and says whatever it is told to. */
    private final class Cheat {
        private final Correspondence letters;
        private final Channel line;

        Cheat(Mosquitto broker, String code) {
            letters = Correspondence.begin(
                    new SecretFile(folder.resolve("cheat.json")), Code.parse(code), Optional.empty());
            BrokerSettings settings =
                    Config.DEFAULT.opponents().broker().at(URI.create("tcp://127.0.0.1:" + broker.port()));
            line = new Broker(settings).open(List.of(), Channel.Listener.DEAF);
            running.add(line);
            say("0 name Cheat", "0 ready");
        }

        void say(String... lines) {
            Stream.of(lines).map(Statement::parse).forEach(said -> letters.say(said.step(), said.verb(), said.text()));
            byte[] letter = letters.letter();
            line.keep(letters.envelopes().kept(), () -> letter);
        }
    }

    @Test
    void aPeerThatLiesOrMovesIllegallyIsCaughtAndNamed() throws IOException {
        Mosquitto broker = broker(OPEN);
        Home attic = home("Attic", broker);
        Cheat mover =
                new Cheat(broker, attic.link("/host", "cat white").path("code").asText());
        attic.service.await(state -> state.path("remote").isTextual());
        attic.service.command("move e2e4");
        mover.say("2 move d8h4");
        JsonNode caught = attic.service.await(
                state -> state.path("prompt").asText().contains("Cheat sent 'd8h4', which is no legal move"));
        assertThat(list(caught, "alerts")).contains("opponent-failed");
        attic.service.command("new");

        Cheat liar =
                new Cheat(broker, attic.link("/host", "cat white").path("code").asText());
        attic.service.await(state -> state.path("remote").isTextual());
        attic.service.command("move e2e4");
        liar.say("2 move d7d5");
        attic.makeTheirs("d7d5");
        attic.await("moves", 2);
        List.of("move e4d5", "press").forEach(attic.service::command);
        liar.say("3 commit " + new Share(Side.BLACK, 3, false, "system", "0".repeat(32)).commitment());
        Await.until("White's bit", () -> !attic.said("reveal").isEmpty());
        liar.say("3 reveal " + new Share(Side.BLACK, 3, true, "system", "0".repeat(32)));
        caught = attic.service.await(
                state -> state.path("prompt").asText().contains("Cheat revealed a bit that it had not committed to"));
        assertThat(caught.path("tosses")).isEmpty();
        assertThat(attic.link("", "").path("phase").asText()).isEqualTo("over");
    }

    private void run(String command) throws IOException {
        List<String> words = new ArrayList<>(Words.split(command));
        words.set(0, Needs.program(words.get(0)).toString());
        Programs.run(new ProcessBuilder(words).directory(folder.toFile()), "");
    }

    @Test
    void tlsAndALoginAreHeldTo() throws IOException {
        run(
                "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -days 2 -subj /CN=broker -addext subjectAltName=IP:127.0.0.1");
        run("mosquitto_passwd -b -c logins club sesame");
        Mosquitto broker =
                broker("certfile %1$s/cert.pem\nkeyfile %1$s/key.pem\npassword_file %1$s/logins\n".formatted(folder));
        Path password = Files.writeString(folder.resolve("password"), "wrong\n");
        String login = "url = \"ssl://%%s:%d\"\nuser = \"club\"\npassword-file = \"%s\"\nca-file = \"%s/cert.pem\""
                .formatted(broker.port(), password, folder);

        Home misnamed = home("Misnamed", login.formatted("localhost"));
        misnamed.link("/host", "cat white");
        Await.until(
                "the wrong name",
                () -> misnamed.link("", "").path("trouble").asText().contains("localhost found"));
        misnamed.kill();

        Home attic = home("Attic", login.formatted("127.0.0.1"));
        attic.link("/host", "cat white");
        Await.until(
                "the refusal", () -> attic.link("", "").path("trouble").asText().contains("authorized"));
        Files.writeString(password, "sesame\n");
        meet(attic, home("Cellar", login.formatted("127.0.0.1")), "cat white");
    }
}
