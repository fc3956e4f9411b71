package qboard.config;

import java.util.Optional;
import qboard.board.Wiring;
import qboard.board.pi.PiSettings;
import qboard.driver.Equipment;
import qboard.driver.Setup;
import qboard.game.Variant;
import qboard.hands.Timers;
import qboard.referee.Settings;

/**
 * Everything that the configuration file sets. A new section is a component here and a line in {@link #read}.
 *
 * @param variant what is played when no game is waiting to be resumed
 */
public record Config(
        BoardChoice board,
        Optional<String> serialPort,
        PiSettings pi,
        Wiring wiring,

        CoinSettings coin,
        Variant variant,
        Settings settings,
        WebSettings web) {
    /** Both a section and the driver that it is for. */
    private static final String SERIAL = "serial";

    /** What an empty file gives. */
    public static final Config DEFAULT = read(Section.empty());

    static Config read(Section file) {
        Section sensors = file.table("sensors");
        Section lights = file.table("lights");
        Section game = file.table("game");
        Optional<String> port = file.table(SERIAL).text("port", String::strip).filter(name -> !name.isEmpty());
        BoardChoice board = file.table("board").text("kind", BoardChoice::parse).orElse(BoardChoice.VIRTUAL);
        PiSettings.StripChip chip = lights.choice("chip", PiSettings.DEFAULT.chip());
        return new Config(
                withPort(board, port),
                board.port().filter(named -> board.name().equals(SERIAL)).or(() -> port),
                PiSection.read(file.table("pi"), chip),
                WiringSections.read(sensors, lights, chip),
                CoinSettings.read(file.table("coin")),
                game.text("variant", Variant::parse).orElse(Variant.CAT),
                PlaySections.read(game, lights, file.table("timers")).withIgnored(WiringSections.ignored(sensors)),
                WebSettings.read(file.table("web")));
    }

    /** The squares whose sensors are not to be read. */
    public long ignored() {
        return settings.ignored();
    }

    public Timers timers() {
        return settings.timers();
    }

    /** The board to use when {@code --board} was given. A bare {@code serial} keeps the file's port. */
    public BoardChoice board(BoardChoice flag) {
        return withPort(flag, serialPort);
    }

    /** What that board's driver is told. */
    public Setup setup(BoardChoice chosen) {
        return new Setup(chosen.port(), wiring, pi, coin.host(), Setup.Simulation.EMPTY);
    }

    public Wiring wiring(BoardChoice chosen) {
        return chosen.driver().wiring(setup(chosen));
    }

    public Equipment equipment(BoardChoice chosen) {
        return chosen.driver().equipment(setup(chosen));
    }

    private static BoardChoice withPort(BoardChoice board, Optional<String> port) {
        return board.name().equals(SERIAL) && board.port().isEmpty() ? new BoardChoice(SERIAL, port) : board;
    }
}
