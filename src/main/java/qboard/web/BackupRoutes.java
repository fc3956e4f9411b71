package qboard.web;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import qboard.store.BackupFile;
import qboard.store.OpenBackup;
import qboard.text.InputException;

/** Gives a backup, and takes one. Both are POSTs, so only the operator may. */
public final class BackupRoutes implements Extension {
    /** Puts a backup back, and gives the report. */
    public interface Restorer {
        JsonNode restore(OpenBackup backup, boolean withConfig);
    }

    private final OneAtATime working = new OneAtATime("a backup or a restore");
    private final Path data;
    private final Path config;
    private final Restorer restorer;

    public BackupRoutes(Path data, Path config, Restorer restorer) {
        this.data = data;
        this.config = config;
        this.restorer = restorer;
    }

    @Override
    public void route(RoutesConfig routes) {
        routes.post("/api/backup", request -> working.run(() -> give(request)));
        routes.post("/api/restore", request -> working.run(() -> take(request)));
    }

    private void give(Context request) {
        ByteArrayOutputStream zip = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                if (count + length > BackupFile.MAX_REQUEST_BYTES) {
                    throw new InputException("this backup is too large for the page", "run 'qboard backup FILE'");
                }
                super.write(bytes, offset, length);
            }
        };
        try {
            BackupFile.write(data, config, zip);
        } catch (IOException e) {
            throw new InputException("no working copy of the games can be made", "make room on the disk", e);
        }
        request.header("Content-Disposition", "attachment; filename=\"qboard-backup.zip\"")
                .contentType("application/zip")
                .result(zip.toByteArray());
    }

    private void take(Context request) {
        try (OpenBackup backup = OpenBackup.of(Bodies.bytes(request, BackupFile.MAX_REQUEST_BYTES), data)) {
            Replies.json(request, restorer.restore(backup, !"false".equals(request.queryParam("config"))));
        }
    }
}
