package qboard.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.board.ColourOrder;
import qboard.board.Rotation;
import qboard.board.Wiring;
import qboard.board.pi.PiSettings;
import qboard.chess.Kind;
import qboard.chess.Squares;
import qboard.referee.Setting;
import qboard.text.InputException;
import qboard.text.TextReader;

class ConfigFileTest {
    static String example(String name) {
        try (TextReader reader = new TextReader(name, Config.class.getResourceAsStream(name + ".toml"))) {
            return reader.readAll(ConfigFile.MAX_LENGTH);
        }
    }

    static ConfigFile read(String text) {
        return ConfigFile.read(TextReader.of("q.toml", text));
    }

    @ParameterizedTest
    @CsvSource({"pi-matrix, pi, MATRIX", "pi-mcp23017, pi, MCP23017", "serial, serial, MATRIX"})
    void theExamplesSpellOutTheDefaults(String name, String board, PiSettings.Reeds reeds) {
        Config config = read(example(name)).orThrow();

        assertThat(config.board()).hasToString(board);
        assertThat(config.pi().reeds()).isEqualTo(reeds);
        assertThat(config.wiring()).isEqualTo(Wiring.DEFAULT);
        assertThat(config)
                .usingRecursiveComparison()
                .ignoringFields("board", "pi.reeds")
                .isEqualTo(Config.DEFAULT);
    }

    @Test
    void letterCaseAndTheWayItWasSavedDoNotMatter() {
        String text =
                "\uFEFF# é\r\n[Sensors]\r\nROTATION = 270\r\nIgnore = ['E4', 'a1']\r\n[LIGHTS]\r\nChip = 'APA102'\r\n"
                        + "palette = 'Colour-Blind'\r\ncolours.King = '#FF8800'\r\n[Timers]\r\nDouble-Press = 99";
        Config config = ConfigFile.read(
                        new TextReader("q.toml", new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_16LE))))
                .orThrow();

        assertThat(config.wiring().rotation()).isEqualTo(Rotation.THREE_QUARTERS);
        assertThat(config.wiring().order()).isEqualTo(ColourOrder.BGR);
        assertThat(Squares.names(config.ignored())).containsExactly("a1", "e4");
        assertThat(config.settings().get(Setting.PALETTE)).isEqualTo(Setting.Palette.COLOUR_BLIND);
        assertThat(config.settings().get(Setting.COLOURS)).isEqualTo(Map.of(Kind.KING, 0xFF8800));
        assertThat(config.timers().doublePressMs()).isEqualTo(99);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    [lights];budget_ma = 500         | 2 | the nearest valid one is 'budget-ma'
                    ;[light];order = 'rgb'           | 2 | unknown section 'light'; the nearest valid one is 'lights'
                    [pi];brightness = 5              | 2 | it belongs in [lights]
                    [lights];brightness = 101        | 2 | 101 will not do; write a whole number from 1 to 100
                    [lights];budget-ma = 72          | 2 | 72 lights draw 72 mA when dark
                    [lights];skip-between = 9        | 2 | use at most 256
                    [lights];order = 'wrgb'          | 2 | use rgb, rbg, grb
                    [lights];order = 'grbw';chip = 'apa102' | 2 | has no white
                    [lights];order = 'grbw';skip-between = 3 | 3 | use at most 192
                    [lights];layout = 'corners';map = 'a1 j1' | 3 | a corner from a1 to i9
                    [lights];layout = 'corners';map = 'a1 i9' | 3 | b1 is missing; name all 81 corners
                    [serial];baud = 300              | 2 | from 9600 to 3000000
                    [board];kind = 'tcp'             | 2 | write tcp:HOST:PORT
                    [board];kind = 'tcp:board'       | 2 | 'board' is not a host and a port
                    [board];kind = 'tcp:board:65536' | 2 | from 1 to 65535
                    [board];name = "a\\tb"            | 2 | at most 40 printable characters
                    [board];name = '12345678901234567890123456789012345678901' | 2 | at most 40
                    [lights];map = 'a1 queen a1'     | 2 | a1 is named twice
                    [lights.colours];king = 'red'    | 2 | six hex digits
                    [lights];order = grb             | 2 | not valid TOML
                    [lights];chip = 'apa102';CHIP='' | 3 | set twice
                    [sensors];map = ['a1 b1']        | 2 | c1 is missing
                    [sensors];rotation = 45          | 2 | 0, 90, 180 or 270
                    [sensors];ignore = ['e9']        | 2 | 'e9' is not a square
                    [pi];rows = [1, 2]               | 2 | give 8
                    [pi];button = 10                 | 2 | GPIO 10 is already used for the lights' data
                    [pi];rows = [18,6,13,19,26,16,20,21] | 2 | GPIO 18 is already used for button
                    [pi];addresses = [20, 21, 22, 23] | 2 | from 0x20 to 0x27
                    [board];kind = 'pi:1'            | 2 | board has a port
                    board = 'pi'                     | 1 | headed [board]
                    version = 2                      | 1 | a later qboard
                    """)
    void aProblemHasLineCauseAndRemedy(String text, int line, String message) {
        assertThat(read(text.replace(';', '\n')).problems())
                .singleElement()
                .asString()
                .startsWith("q.toml:" + line + ": ")
                .contains(message);
    }

    @Test
    void everyProblemIsListedAndTheRestStillCounts() {
        ConfigFile file =
                read("[timers]\nhold = 'long'\nmenu = 5000\n[lights]\norder = rgb\nbudget-ma = 300\nhue = 1\n");

        assertThat(file.problems()).extracting(Problem::line).containsExactly(2, 5, 7);
        assertThat(file.bestEffort().timers().menuMs()).isEqualTo(5_000);
        assertThat(file.bestEffort().timers().holdMs()).isEqualTo(1_500);
        assertThat(file.bestEffort().wiring().budget().milliamps()).isEqualTo(300);
        assertThatThrownBy(file::orThrow)
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("q.toml:2:", "q.toml:5:", "q.toml:7:");
    }

    @Test
    void whatCannotBeReadAtAllIsOneProblem() {
        assertThat(ConfigFile.read(Path.of("absent.toml")).problems())
                .singleElement()
                .hasToString("absent.toml: no such file; check the path");
        assertThat(read("a = " + "[".repeat(30_000)).problems())
                .singleElement()
                .asString()
                .contains("nested");
        assertThat(read("a.".repeat(30_000) + "a = 1").problems()).hasSize(1);
        assertThat(read("#".repeat(70_000)).problems())
                .singleElement()
                .asString()
                .contains("longer than");
    }

    @Test
    void theFlagBeatsTheFileButABareSerialKeepsItsPort() {
        Config config = read("[serial]\nport = '/dev/ttyUSB1'").orThrow();

        assertThat(config.board()).isEqualTo(BoardChoice.VIRTUAL);
        assertThat(config.board(BoardChoice.parse("Serial"))).hasToString("serial:/dev/ttyUSB1");
        assertThat(config.board(BoardChoice.parse("serial:/dev/pci-0:1"))).hasToString("serial:/dev/pci-0:1");
        assertThat(config.board(BoardChoice.parse("pi"))).hasToString("pi");
    }

    @Test
    void theManualNamesEveryKeyOfTheExamples() throws Exception {
        String manual = Files.readString(Path.of("docs", "configuration.md"));
        assertThat(Statement.split(example("pi-matrix") + example("pi-mcp23017") + example("serial")))
                .allSatisfy(statement -> assertThat(manual)
                        .contains(statement.header() ? "[" + statement.name() + "]" : "`" + statement.name() + "`"));
    }

    @Property(tries = 300, seed = "3")
    void aMangledFileStillGivesSettings(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(example("pi-matrix").replaceAll("#.*", ""));
        String marks = "[]{}\"'=.,#\\\n09x-:";
        for (int slip = 0; slip < 6; slip++) {
            text.setCharAt(random.nextInt(text.length()), marks.charAt(random.nextInt(marks.length())));
        }
        ConfigFile file = read(text.toString());

        assertThat(file.bestEffort().pi().rows()).doesNotHaveDuplicates();
        assertThat(file.problems()).allMatch(problem -> problem.line() > 0);
    }
}
