package qboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;
import qboard.game.Variant;
import qboard.json.StoredJson;
import qboard.store.DataFolder;
import qboard.store.GameImport;
import qboard.store.ImportReport;
import qboard.store.Ownership;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.TextReader;

@Command(name = "import", description = "Stores the games of PGN files, except those that are stored already.")
final class GamesImportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @ParentCommand
    private GamesCommand games;

    @Option(names = "--variant", description = "The variant of games with no Variant tag (default: classic).")
    private Variant untagged = Variant.CLASSIC;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "PGN files; - reads standard input.")
    private List<String> files;

    @Override
    public Integer call() {
        Path folder = games.folderToWrite();
        return ServiceClient.of(folder)
                .map(service -> each(file -> send(service, file)))
                .orElseGet(() -> Ownership.borrowing(folder, claimed -> each(file -> read(claimed, file))));
    }

    private ImportReport read(DataFolder claimed, String file) {
        try (TextReader text = Inputs.open(file)) {
            return GameImport.into(claimed).read(text, untagged);
        }
    }

    private ImportReport send(ServiceClient service, String file) {
        String route =
                "api/games/import?variant=" + untagged.id() + "&file=" + URLEncoder.encode(Inputs.name(file), UTF_8);
        return StoredJson.report(service.post(route, Inputs.forTheService(file, GameImport.MAX_REQUEST_BYTES)));
    }

    /** Gives the exit status. */
    private int each(Function<String, ImportReport> importer) {
        CommandLine command = spec.commandLine();
        int status = 0;
        for (String file : files) {
            ImportReport report;
            try {
                report = importer.apply(file);
                if (!games.wantsJson()) {
                    command.getOut().println(Inputs.name(file) + ": " + report.summary() + ".");
                }
            } catch (InputException e) {
                report = new ImportReport(0, 0, 1, List.of(e.getMessage()));
            }
            if (games.wantsJson()) {
                command.getOut().println(Json.write(StoredJson.of(report).put("file", file)));
            }
            report.faults().forEach(fault -> command.getErr().println("qboard: " + fault));
            status = report.failed() > 0 ? Main.FAULT : status;
        }
        return status;
    }
}
