package qboard.setup;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import qboard.app.Feature;
import qboard.app.Service;
import qboard.config.ConfigChange;
import qboard.store.BackupFile;
import qboard.store.GameImport;
import qboard.store.GameShelf;
import qboard.store.OpenBackup;
import qboard.text.InputException;
import qboard.web.Bodies;
import qboard.web.Extension;
import qboard.web.OneAtATime;
import qboard.web.Replies;

/** Gives a backup, and takes one. Both are POSTs, so only the operator may. */
public final class BackupFeature implements Feature, Extension {
    private final OneAtATime working = new OneAtATime("a backup or a restore");
    private final Path data;
    private final Path config;

    /** The configuration file need not exist. */
    public BackupFeature(Path data, Path config) {
        this.data = data;
        this.config = config;
    }

    @Override
    public void install(Service service) {
        service.extend(this);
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
            Restore restore = new Restore(backup).data(data, GameImport.besideTheBoard(new GameShelf(data)));
            if (!"false".equals(request.queryParam("config"))) {
                restore.config(config, BackupFeature::allowed);
            }
            Replies.json(request, restore.report());
        }
    }

    private static ConfigChange allowed(ConfigChange change) {
        try {
            return change.checkedForThePage();
        } catch (InputException e) {
            throw new InputException(
                    e.problem(), "run 'sudo qboard restore FILE --config " + change.file() + "' on the board", e);
        }
    }
}
