package qboard.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.chess.Squares;
import qboard.demo.Booth;
import qboard.demo.Day;
import qboard.demo.Repertoire;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.lights.Picture;
import qboard.referee.Input;
import qboard.table.Scene;

@SuppressWarnings("deprecation") // The released names lead to the same code, so both are tested.
class DemoFilesTest {
    private static final LocalDate TODAY = LocalDate.of(2030, 6, 1);

    @TempDir
    Path folder;

    @Test
    void scenesAsPeopleSaveThemAreReadAndBadOnesAreNamed() throws IOException {
        Files.writeString(
                folder.resolve("My Game.SCENE.txt"), "\uFEFFVersion 1\r\n\r\nTITLE  Mine #1\r\nOpponent OFF\r\n");
        Files.writeString(folder.resolve("friend.scene"), "version 1\ntitle Für zwei", StandardCharsets.ISO_8859_1);
        Files.writeString(folder.resolve("bad.scene"), "version 1\ntitle Bad\nturns many\n");
        Files.write(folder.resolve("noise.scene"), new byte[5_000]);
        Files.writeString(folder.resolve("notes.txt"), "not a scene");
        Files.createDirectory(folder.resolve("old.scene"));

        SceneFolder read = SceneFolder.read(folder);
        assertThat(read.repertoire().scripts())
                .extracting(script -> script.name() + ": " + script.title())
                .hasSize(7)
                .endsWith("friend: Für zwei", "my-game: Mine #1");
        assertThat(read.faults())
                .hasSize(3)
                .first()
                .isEqualTo(folder.resolve("bad.scene") + ":3: 'many' is out of range; give 1 to 40");
    }

    @Test
    void scenesPastTheBoardsRoomAreRefused() throws IOException {
        for (char name = 'a'; name <= 'k'; name++) {
            Files.writeString(folder.resolve(name + ".scene"), "version 1\ntitle " + name);
        }
        SceneFolder read = SceneFolder.read(folder);
        assertThat(read.repertoire().scripts()).hasSize(Repertoire.MAX_SCENES);
        assertThat(read.faults()).singleElement().asString().contains("k.scene: the board has room for 16");
    }

    @Test
    void theDaySurvivesARestartButNotTheNight() {
        Booth booth = new Booth(GameRecord.of(Game.start(Variant.CAT)), Booth.demo(), 0);
        AtomicReference<LocalDate> date = new AtomicReference<>(TODAY);
        try (DayFile file = new DayFile(folder, Day.NEW, date::get, () -> booth.command("demo recount"))) {
            file.show(scene(booth.pass(300_000)));
            booth.command("demo bypass h5");
            booth.command("demo scene first-toss");
            booth.arrange().pass(1_000).coins(new Input.Tossed(true, "noise"));
            file.show(scene(booth.hands("-d3").press()));
        }
        assertThat(DayFile.read(folder, TODAY)).isEqualTo(new Day("H", Squares.bit(Squares.parse("h5"))));
        assertThat(DayFile.read(folder, TODAY.plusDays(1))).isEqualTo(Day.NEW);

        try (DayFile file = new DayFile(folder, Day.NEW, date::get, () -> booth.command("demo recount"))) {
            date.set(TODAY.plusDays(1));
            file.show(scene(booth));
        }
        assertThat(booth.show().tosses()).isEmpty();
        assertThat(DayFile.read(folder, TODAY.plusDays(1)).tosses()).isEmpty();
    }

    private static Scene scene(Booth booth) {
        return new Scene(booth.view(), new Picture(booth.view()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "{\"version\":1,\"date\":\"2030-06-01\",\"tosses\":\"HX\"}", "{\"version\":2}", "{\"ver"})
    void aDamagedDayStartsFromZero(String text) throws IOException {
        Files.writeString(folder.resolve("demo.json"), text);
        assertThat(DayFile.read(folder, TODAY)).isEqualTo(Day.NEW);
    }
}
