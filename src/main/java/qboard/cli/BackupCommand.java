package qboard.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import qboard.store.BackupFile;
import qboard.text.InputException;
import qboard.text.Json;

@Command(name = "backup", description = "Writes the games, settings, scenes and configuration to one file.")
final class BackupCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private BackupOptions options = new BackupOptions();

    @Parameters(paramLabel = "FILE", description = "A new file, such as board.zip.")
    private Path file;

    @Override
    public Integer call() {
        Path config = options.config();
        if (options.namesConfig() && !Files.isRegularFile(config)) {
            throw new InputException("no such file", "check --config").at(config.toString());
        }
        if (!Files.isDirectory(options.folder()) && !Files.exists(config)) {
            throw new InputException("there is nothing to back up", "check --data")
                    .at(options.folder().toString());
        }
        BackupFile.Contents contents = write(config);

        PrintWriter out = spec.commandLine().getOut();
        if (options.wantsJson()) {
            ObjectNode json = Json.object()
                    .put("file", file.toString())
                    .put("games", contents.games())
                    .put("config", contents.hasConfig() ? config.toString() : null);
            json.set("files", Json.array(contents.files()));
            out.println(Json.write(json));
        } else {
            out.println(file + " holds " + contents.games() + (contents.games() == 1 ? " game" : " games")
                    + " and the settings and scenes of " + options.folder() + ", and "
                    + (contents.hasConfig() ? config + "." : "no configuration; --config names one."));
        }
        return 0;
    }

    private BackupFile.Contents write(Path config) {
        Outputs.create(file, ".zip");
        boolean whole = false;
        try (FileChannel onDisk = FileChannel.open(file, StandardOpenOption.WRITE);
                OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            BackupFile.Contents contents = BackupFile.write(options.folder(), config, out);
            // The stick that it is on may be pulled out next.
            onDisk.force(true);
            whole = true;
            return contents;
        } catch (IOException e) {
            throw Outputs.unwritable(file, e);
        } finally {
            if (!whole && !file.toFile().delete()) {
                spec.commandLine().getErr().println("qboard: " + file + " is no whole backup; remove it");
            }
        }
    }
}
