package qboard.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import qboard.setup.Restore;
import qboard.store.BackupFile;
import qboard.store.GameImport;
import qboard.store.OpenBackup;
import qboard.store.Ownership;
import qboard.text.InputException;
import qboard.text.Json;

@Command(
        name = "restore",
        description = "Puts a backup back. Its games join those stored, and a file that it replaces is kept beside.")
final class RestoreCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private BackupOptions options = new BackupOptions();

    @Parameters(paramLabel = "FILE", description = "A file that 'qboard backup' or the page has made.")
    private Path file;

    @Override
    public Integer call() {
        JsonNode report;
        try (OpenBackup backup = OpenBackup.of(file)) {
            report = ServiceClient.of(options.folder())
                    .map(service -> through(service, backup))
                    .orElseGet(() -> directly(backup))
                    .report();
        }
        CommandLine command = spec.commandLine();
        List<JsonNode> faults = report.path("faults").valueStream().toList();
        if (options.wantsJson()) {
            command.getOut().println(Json.write(report));
        } else {
            report.path("lines")
                    .valueStream()
                    .filter(line -> !faults.contains(line))
                    .forEach(line -> command.getOut().println(line.asText()));
        }
        faults.forEach(fault -> command.getErr().println("qboard: " + fault.asText()));
        return faults.isEmpty() ? 0 : Main.FAULT;
    }

    private Restore directly(OpenBackup backup) {
        return Ownership.borrowing(
                options.folder(),
                claimed -> new Restore(backup)
                        .data(claimed.path(), GameImport.into(claimed))
                        .config(options.config(), UnaryOperator.identity()));
    }

    /** The service may not change all of its configuration, so whoever has the right to that file writes it. */
    private Restore through(ServiceClient service, OpenBackup backup) {
        boolean ourConfig = options.namesConfig() || Files.isWritable(options.config());
        byte[] zip = Inputs.forTheService(file.toString(), BackupFile.MAX_REQUEST_BYTES);
        Restore restore = new Restore(backup, service.post("api/restore?config=" + !ourConfig, zip));
        if (ourConfig) {
            restore.config(options.config(), UnaryOperator.identity());
        }
        if (restore.report().path("restart").asBoolean()) {
            try {
                service.post("api/restart", new byte[0]);
                restore.say("The service is starting again.");
            } catch (InputException e) {
                restore.complain("The service did not restart (" + e.getMessage() + "); restart it yourself.");
            }
        }
        return restore;
    }
}
