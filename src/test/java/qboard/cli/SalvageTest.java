package qboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.store.GameStore;
import qboard.store.Shelves;
import qboard.systemd.LogTap;
import qboard.testing.Log;

/** {@code games --from}, on files whose bytes are damaged. */
class SalvageTest {
    private static final int PAGE = 4_096;
    private static final int GAMES = 150;
    private static final String MOVES = "e2e4 d7d5 e4d5 g8f6 g1f3 b8c6 b1c3 a7a6";

    private static byte[] sound;
    private static String pgn;

    @TempDir
    Path folder;

    @BeforeAll
    static void store(@TempDir Path data) throws IOException {
        List<String> games = new ArrayList<>(Collections.nCopies(GAMES - 1, MOVES));
        // This one takes more than a page.
        games.add(0, "g1f3 g8f6 f3g1 f6g8 ".repeat(300));
        Shelves.store(data, games);
        sound = Files.readAllBytes(data.resolve("games.db"));
        pgn = Cli.run("games", "export", "--data", data).out();
    }

    private Cli export(byte[] bytes) throws IOException {
        Path file = Files.write(folder.resolve("old.db"), bytes);
        Cli run = Cli.run("games", "export", "--from", file);
        assertThat(file).hasBinaryContent(bytes);
        assertThat(folder.toFile().list()).containsExactly("old.db");
        return run;
    }

    private static byte[] withRuinedPage(int page) {
        byte[] bytes = sound.clone();
        Arrays.fill(bytes, (page - 1) * PAGE, page * PAGE, (byte) 0x5A);
        return bytes;
    }

    private static long count(Cli run) {
        return run.out().lines().filter(line -> line.startsWith("[GameId")).count();
    }

    @Test
    void aSoundFileGivesEverything() throws IOException {
        assertThat(export(sound)).isEqualTo(new Cli(0, pgn, ""));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void theHeaderSchemaRootsAndIndexesAreNotNeeded(int page) throws IOException {
        Cli run = export(withRuinedPage(page));

        assertThat(run.out()).isEqualTo(pgn);
        assertThat(run.err()).contains("old.db: it is damaged");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aWrongVersionOrColumnNameIsNoObstacle() throws IOException {
        int userVersion = 60;
        for (int at : List.of(userVersion, new String(sound, StandardCharsets.ISO_8859_1).indexOf("variant TEXT"))) {
            byte[] bytes = sound.clone();
            bytes[at] = 'x';
            assertThat(export(bytes).out()).isEqualTo(pgn);
        }
    }

    @Test
    void aRuinedPageOfGamesCostsOnlyThose() throws IOException {
        String text = new String(sound, StandardCharsets.ISO_8859_1);
        int firstGame = text.lastIndexOf("Zcatg1f3");
        Cli run = export(withRuinedPage(firstGame / PAGE + 1));

        assertThat(count(run)).isBetween((long) GAMES - PAGE / (MOVES.length() + 23), GAMES - 1L);
        assertThat(run.out()).doesNotContain("[GameId \"1\"]").contains("[GameId \"" + GAMES + "\"]");
    }

    @Test
    void aFileThatIsCutShortGivesWhatItHas() throws IOException {
        assertThat(count(export(Arrays.copyOf(sound, sound.length * 2 / 3 + 100))))
                .isBetween(1L, GAMES - 1L);
    }

    @Test
    void wrongBytesAnywhereLeaveMostGames() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < Integer.getInteger("rounds", 10); round++) {
            byte[] bytes = sound.clone();
            int page = random.nextInt(bytes.length / PAGE);
            for (int wrong = 0; wrong < 4; wrong++) {
                bytes[page * PAGE + random.nextInt(wrong < 2 ? 100 : PAGE)] = (byte) random.nextInt();
            }
            Cli run = export(bytes);
            assertThat(count(run)).as("round %d: %s", round, run.err()).isGreaterThan(GAMES / 2);
        }
    }

    @Test
    void theLogOfAKilledServiceIsReadToo() throws IOException {
        Path data = Files.createDirectory(folder.resolve("data"));
        Files.write(data.resolve("games.db"), sound);
        try (GameStore store = new GameStore(data)) {
            store.save(Shelves.cat(0, "h2h4"));
            Files.copy(data.resolve("games.db-wal"), folder.resolve("old.db-wal"));
        }
        Files.write(folder.resolve("old.db"), withRuinedPage(1));

        Cli run = Cli.run("games", "export", "--from", folder.resolve("old.db"));

        assertThat(run.out()).startsWith(pgn).contains("1. h4");
    }

    @Test
    void theCommandThatIsAdvisedWorks() throws IOException {
        Files.write(folder.resolve("games.db"), withRuinedPage(2));
        assertThat(followAdvice(Cli.run("games", "--data", folder).err())).isEqualTo(pgn);

        Log<String> log = new Log<>();
        LogTap tap = new LogTap(log::add);
        try (tap;
                GameStore store = new GameStore(folder)) {
            store.resume(Optional.empty());
        }
        assertThat(followAdvice(log.await(0, line -> line.contains("games.damaged-"), "the warning")))
                .isEqualTo(pgn);
    }

    private static String followAdvice(String message) {
        Matcher command = Pattern.compile("'qboard (games .*)'").matcher(message);
        assertThat(command.find()).as(message).isTrue();
        return Cli.run((Object[]) command.group(1).split(" ", 4)).out();
    }

    @Test
    void whatIsNoDatabaseIsNamed() throws IOException {
        assertThat(export("1. e4 *".getBytes(StandardCharsets.UTF_8)).err()).contains("of an unknown kind");
        assertThat(Cli.run("games", "--from", folder).err()).contains(folder + ": this is no file");
    }
}
