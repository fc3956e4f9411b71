package qboard.config;

import java.util.Optional;
import qboard.board.Fittings;
import qboard.board.Wiring;
import qboard.board.pi.PiSettings;
import qboard.board.serial.Line;
import qboard.driver.Equipment;
import qboard.driver.Setup;
import qboard.game.Variant;
import qboard.hands.Timers;
import qboard.referee.Settings;
import qboard.text.Words;

/**
 * Everything that the configuration file sets. A new section is a component here and a line in {@link #read}.
 *
 * @param variant what is played when no game is waiting to be resumed
 * @param name what the owner calls the board; empty if nothing
 */
public record Config(
        BoardChoice board,
        Optional<String> serialPort,
        PiSettings pi,
        Wiring wiring,

        CoinSettings coin,
        Variant variant,
        Settings settings,
        WebSettings web,
        String name,
        Fittings fittings,
        int baud,
        Opponents opponents) {
    /** Both a section and the driver that it is for. */
    private static final String SERIAL = "serial";

    private static final int MAX_NAME = 40;

    /** What an empty file gives. */
    public static final Config DEFAULT = read(Section.empty());

    public Config(
            BoardChoice board,
            Optional<String> serialPort,
            PiSettings pi,
            Wiring wiring,
            CoinSettings coin,
            Variant variant,
            Settings settings,
            WebSettings web) {
        this(
                board,
                serialPort,
                pi,
                wiring,
                coin,
                variant,
                settings,
                web,
                "",
                Fittings.DEFAULT,
                Line.USUAL_BAUD,
                Opponents.NONE);
    }

    static Config read(Section file) {
        Section sensors = file.table("sensors");
        Section lights = file.table("lights");
        Section game = file.table("game");
        Optional<String> port = file.table(SERIAL).text("port", String::strip).filter(name -> !name.isEmpty());
        BoardChoice board = file.table("board").text("kind", BoardChoice::parse).orElse(BoardChoice.VIRTUAL);
        PiSettings.StripChip chip = lights.choice("chip", PiSettings.DEFAULT.chip());
        String order = WiringSections.order(lights, chip);
        Fittings fittings = WiringSections.fittings(file.table("board"), lights, order);
        Opponents opponents = Opponents.read(file);
        return new Config(
                withPort(board, port),
                board.port().filter(named -> board.name().equals(SERIAL)).or(() -> port),
                PiSection.read(file.table("pi"), chip, fittings),
                WiringSections.read(sensors, lights, order, fittings),
                CoinSettings.read(file.table("coin")),
                game.text("variant", Variant::parse).orElse(Variant.CAT),
                PlaySections.read(
                                game,
                                lights,
                                file.table("timers"),
                                opponents.engines().keySet())
                        .withIgnored(WiringSections.ignored(sensors)),
                WebSettings.read(file.table("web")),
                file.table("board").text("name", Config::parseName).orElse(""),
                fittings,
                file.table(SERIAL).integer("baud", Line.USUAL_BAUD, Line.LEAST_BAUD, Line.MOST_BAUD),
                opponents);
    }

    private static String parseName(String text) {
        if (text.codePoints().count() > MAX_NAME || !Words.printable(text).equals(text)) {
            throw Values.wrong(text, "at most " + MAX_NAME + " printable characters");
        }
        return text.strip();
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
        return new Setup(chosen.port(), wiring, pi, coin.host(), Setup.Simulation.EMPTY, fittings, baud);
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
