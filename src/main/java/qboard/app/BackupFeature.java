package qboard.app;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import qboard.config.ConfigChange;
import qboard.store.GameImport;
import qboard.store.GameShelf;
import qboard.store.OpenBackup;
import qboard.web.BackupRoutes;

/** Backup and restore through the service. The configuration file need not exist. */
public record BackupFeature(Path data, Path config) implements Feature {
    @Override
    public void install(Service service) {
        service.extend(new BackupRoutes(data, config, this::restore));
    }

    private JsonNode restore(OpenBackup backup, boolean withConfig) {
        Restore restore = new Restore(backup).data(data, GameImport.besideTheBoard(new GameShelf(data)));
        return (withConfig ? restore.config(config, ConfigChange::checkedForThePage) : restore).report();
    }
}
