package qboard.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.store.GameStore;
import qboard.store.Shelves;
import qboard.testing.Needs;

class BackupTest {
    private static final String CONFIG = "# Ours\n[lights]\nbrightness = 40\n";
    private static final String SCENE = "version 1\ntitle Leap\nvariant cat\n";
    private static final byte[] MANIFEST = "{\"version\":1}".getBytes(UTF_8);

    @TempDir
    Path folder;

    private Path home;
    private Path away;
    private Path zip;

    @BeforeEach
    void fillOneFolder() throws IOException {
        home = folder.resolve("home");
        away = folder.resolve("away");
        zip = folder.resolve("board.zip");
        Shelves.store(home, List.of("e4 d5 exd5", "d4"));
        Files.writeString(Files.createDirectory(home.resolve("scenes")).resolve("leap.scene"), SCENE);
        Files.writeString(home.resolve("preferences.txt"), "version 1\nbrightness 25 instead of 40\n");
        Files.writeString(home.resolve("token"), "secret");
        Files.writeString(config(home), CONFIG);
    }

    private static Path config(Path data) {
        return Path.of(data + ".toml");
    }

    private Cli run(String command, Path data) {
        return Cli.run(command, zip, "--data", data, "--config", config(data));
    }

    private static String games(String command, Path data) {
        return Cli.run("games", command, "--json", "--data", data).out();
    }

    @Test
    void aFreshFolderBecomesTheSameBoard() throws IOException {
        assertThat(run("backup", home).out()).contains("holds 2 games");
        assertThat(run("restore", away)).returns("", Cli::err).returns(0, Cli::status);

        assertThat(games("list", away)).isEqualTo(games("list", home)).contains("In play");
        assertThat(games("export", away)).isEqualTo(games("export", home));
        assertThat(config(away)).hasContent(CONFIG);
        assertThat(away.resolve("scenes/leap.scene")).hasContent(SCENE);
        assertThat(away.resolve("preferences.txt")).hasSameBinaryContentAs(home.resolve("preferences.txt"));
        try (ZipFile file = new ZipFile(zip.toFile())) {
            assertThat(file.stream().map(ZipEntry::getName))
                    .containsExactly(
                            "qboard-backup.json", "qboard.toml", "preferences.txt", "scenes/leap.scene", "games.db");
        }
        assertThat(run("restore", away).out()).isEqualTo("0 games imported, 2 stored already.\n");
    }

    @Test
    void whatIsThereIsKept() throws IOException {
        run("backup", home);
        Shelves.store(away, List.of("c4"));
        String own = games("export", away);
        Files.writeString(Files.createDirectory(away.resolve("scenes")).resolve("leap.scene"), "newer");
        Files.writeString(away.resolve("scenes/leap.scene.bak"), "older");
        Files.writeString(config(away), "# Theirs\n");

        assertThat(run("restore", away).out()).contains("2 games imported", "kept as leap.scene.bak.2");

        assertThat(games("export", away)).isEqualTo(own + games("export", home));
        assertThat(away.resolve("scenes/leap.scene.bak")).hasContent("older");
        assertThat(away.resolve("scenes/leap.scene.bak.2")).hasContent("newer");
        assertThat(Path.of(config(away) + ".bak")).hasContent("# Theirs\n");
        assertThat(run("restore", away).out()).isEqualTo("0 games imported, 2 stored already.\n");
        try (GameStore store = new GameStore(away)) {
            assertThat(store.resume(Optional.empty()).orElseThrow().game().moves())
                    .containsExactly("c2c4");
        }
    }

    @Test
    void aBackupOverwritesNothingAndLeavesNoHalfOfItself() throws IOException {
        Files.writeString(zip, "mine");
        assertThat(run("backup", home).err()).contains("exists already");
        assertThat(zip).hasContent("mine");

        Files.delete(zip);
        Files.writeString(home.resolve("games.db"), "no database".repeat(100));
        assertThat(run("backup", home).err()).contains("games.db is damaged");
        assertThat(zip).doesNotExist();
    }

    @Test
    void itHasWhatIsOnlyInTheLogOfAnOpenDatabase() throws IOException {
        try (GameStore store = new GameStore(home)) {
            store.resume(Optional.empty());
            store.save(Shelves.cat(0, "d4 e5 dxe5"));
            assertThat(home.resolve("games.db-wal")).isNotEmptyFile();
            run("backup", home);
        }
        run("restore", away);

        assertThat(games("export", away)).contains("dxe5 {heads, system}");
    }

    @Test
    void aPartThatCannotBeUsedIsNamedAndTheRestIsRestored() throws Exception {
        Shelves.sql(home, "UPDATE game SET moves = 'e2e9' WHERE id = 2");
        Files.writeString(config(home), "brightnes = 1");
        run("backup", home);
        Shelves.store(away, List.of("c4"));

        Cli restore = run("restore", away);

        assertThat(restore.status()).isEqualTo(1);
        assertThat(restore.err()).contains("game 2 cannot be read", "The configuration is not restored", "brightnes");
        assertThat(restore.out()).contains("1 game imported", "leap.scene is restored");
        assertThat(config(away)).doesNotExist();
    }

    /** Made as version 1 is, by hand, with a database of the first release: every later qboard must take it. */
    @Test
    void versionOneIsRestored() throws Exception {
        Shelves.sql(folder, Shelves.SCHEMA_ONE);
        Files.write(zip, backupOf("games.db", Files.readAllBytes(folder.resolve("games.db"))));

        assertThat(run("restore", home).out()).contains("1 game imported");
        assertThat(games("list", home)).contains("2026-03-15T12:00:00Z", "White wins by resignation");
    }

    @Test
    void rootLeavesTheFilesToTheFoldersOwner() throws IOException {
        Needs.that(System.getProperty("user.name").equals("root"), "to be run as root");
        run("backup", home);
        Files.setAttribute(Files.createDirectory(away), "unix:uid", 4_321);

        run("restore", away);

        try (Stream<Path> files = Files.walk(away)) {
            assertThat(files.toList())
                    .hasSizeGreaterThan(5)
                    .allSatisfy(file ->
                            assertThat(Files.getAttribute(file, "unix:uid")).isEqualTo(4_321));
        }
    }

    private static byte[] zipOf(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] backupOf(String name, byte[] content) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>(Map.of("qboard-backup.json", MANIFEST));
        files.put(name, content);
        return zipOf(files);
    }

    private void refuses(byte[] file, String why) throws IOException {
        Files.write(zip, file);

        assertThat(run("restore", away))
                .returns(1, Cli::status)
                .extracting(Cli::err)
                .asString()
                .contains("board.zip: ", why);
        assertThat(away).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"../out.scene", "scenes/../../out.scene", "/scenes/a.scene", "scenes/a\\..\\b.scene", "token"})
    void aFileThatNoBackupHoldsIsRefused(String name) throws IOException {
        refuses(backupOf(name, MANIFEST), "which no backup does");
    }

    @Test
    void bombsAreRefused() throws IOException {
        refuses(backupOf("games.db", new byte[9 << 20]), "'games.db' unpacks to more");
        byte[] bomb = backupOf("preferences.txt", new byte[9 << 20]);
        refuses(bomb, "'preferences.txt' unpacks to more");

        // The last entry of the directory, and the size that it declares.
        int entry = new String(bomb, ISO_8859_1).lastIndexOf("PK\1\2");
        refuses(
                ByteBuffer.wrap(bomb)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(entry + 24, 10)
                        .array(),
                "damaged");
    }

    @Test
    void laterAndDamagedFilesAreRefused() throws Exception {
        run("backup", home);
        byte[] whole = Files.readAllBytes(zip);

        refuses(Arrays.copyOf(whole, whole.length - 10), "damaged");
        int checksum = new String(whole, ISO_8859_1).lastIndexOf("PK\1\2") + 16;
        whole[checksum] ^= 1;
        refuses(whole, "damaged");
        refuses(new byte[0], "no backup");
        refuses(zipOf(Map.of("photo.jpg", MANIFEST)), "no backup");
        refuses(backupOf("games.db", SCENE.repeat(9).getBytes(UTF_8)), "its games cannot be opened");
        refuses(
                zipOf(Map.of("qboard-backup.json", "{\"version\":2}".getBytes(UTF_8), "more", MANIFEST)),
                "a later qboard");
        Shelves.sql(home, "PRAGMA user_version = 99");
        refuses(backupOf("games.db", Files.readAllBytes(home.resolve("games.db"))), "a later qboard");
    }
}
