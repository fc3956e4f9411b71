package qboard.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.text.Message;

class SceneFilesTest {
    private static final String SCENE = "# Mine\nversion 1\ntitle Mine\n";

    @TempDir
    Path folder;

    private SceneFiles read(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
        return SceneFiles.read(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x.scenes", "x.scen", "x.Szene", "x.scene.txt.txt", "x.sence", "x.txt", "x"})
    void aSceneWithAnotherEndingIsNamed(String name) throws IOException {
        SceneFiles read = read(name, SCENE);

        String words = ": it is not read, because of its ending; end the name with .scene";
        assertThat(read.repertoire().added()).isEmpty();
        assertThat(read.warnings()).map(Message::text).containsExactly(name + words);
        assertThat(read.faults()).containsExactly(folder.resolve(name) + words);
    }

    @Test
    void aWordProcessorsFileIsKnownByItsName() throws IOException {
        assertThat(read("x.scene.rtf", "{\\rtf1 version 1}").warnings()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x.scene", "x.SCENE", "x.scene.txt"})
    void theUsualSlipsAreSimplyRead(String name) throws IOException {
        SceneFiles read = read(name, SCENE);

        assertThat(read.repertoire().added()).hasSize(1);
        assertThat(read.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"x.scene~", "x.scene.bak", "x.scene.off", ".x.scene.swp", "._x.scene"})
    void whatWasSetAsideIsLeftInPeace(String name) throws IOException {
        Files.writeString(folder.resolve("notes.txt"), "Bring version 2 of the poster.");

        assertThat(read(name, SCENE)).isEqualTo(SceneFiles.read(folder.resolve("none")));
    }

    @Test
    void aSceneWithAStepOutOfReachIsKeptAndNamed() throws IOException {
        SceneFiles read = read("x.scene", SCENE + "variant cat\nturns 2\ntry e2e4 Go\ntry a1h8 Fly\n");

        assertThat(read.repertoire().added()).hasSize(1);
        assertThat(read.warnings())
                .singleElement()
                .asString()
                .startsWith("Scene x")
                .contains("try a1h8");
        assertThat(read.faults()).containsExactly(read.warnings().get(0).text());
    }

    @Test
    void theScreenIsToldNamesAndTheLogPaths() throws IOException {
        assertThat(read("bad.scene", SCENE + "turns many").warnings())
                .map(Message::text)
                .containsExactly("bad.scene:4: 'many' is out of range; give 1 to 40");

        SceneFiles missing = SceneFiles.readNamed(folder.resolve("mine"));
        assertThat(missing.warnings())
                .map(Message::text)
                .containsExactly("mine: there is no such folder; correct --scenes");
        assertThat(missing.faults()).singleElement().asString().startsWith(folder.toString());
    }
}
