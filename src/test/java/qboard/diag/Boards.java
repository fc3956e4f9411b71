package qboard.diag;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import qboard.board.Device;
import qboard.board.virtual.Fault;
import qboard.board.virtual.Scan;
import qboard.board.virtual.VirtualDevice;
import qboard.chess.Squares;
import qboard.config.BoardChoice;
import qboard.config.Config;
import qboard.config.ConfigFile;
import qboard.diag.host.Machine;
import qboard.diag.report.Finding;
import qboard.text.TextReader;
import qboard.text.Words;

/** Virtual boards under test by simulated hands. */
public final class Boards {
    private Boards() {}

    public static ConfigFile config(String text) {
        return ConfigFile.read(TextReader.of("test.toml", text));
    }

    public static List<Fault> faults(String spelled) {
        return Words.split(spelled).stream().map(Fault::parse).toList();
    }

    static Subject subject(ConfigFile file, Scan scan, List<Fault> faults) {
        return new Subject(
                file,
                Optional.empty(),
                BoardChoice.VIRTUAL,
                scan,
                ticker -> new VirtualDevice(file.bestEffort().wiring(), ticker, Squares.START, scan, faults),
                Device::noise,
                Optional.empty());
    }

    public static Diagnosis auto(ConfigFile file, Scan scan, List<Fault> faults) {
        return new Diagnosis(subject(file, scan, faults), nobody(), true);
    }

    public static Diagnosis auto(Scan scan, List<Fault> faults) {
        return auto(new ConfigFile(Config.DEFAULT, List.of()), scan, faults);
    }

    public static Diagnosis auto(String faults) {
        return auto(Scan.OPEN_DRAIN_MATRIX, faults(faults));
    }

    public static Terminal nobody() {
        return Terminal.unattended(new PrintWriter(Writer.nullWriter()));
    }

    public static List<String> named(Report report) {
        return report.faults().stream().map(Finding::id).toList();
    }

    /** Each check as "name status". */
    public static List<String> statuses(Report report) {
        return report.json()
                .get("checks")
                .valueStream()
                .map(check ->
                        check.get("name").asText() + " " + check.get("status").asText())
                .toList();
    }

    public static Diagnosis on(Machine machine, Subject subject) {
        return new Diagnosis(subject, nobody(), false, machine);
    }
}
