package qboard.store;

import java.nio.file.Path;
import java.util.List;
import qboard.app.SceneFiles;
import qboard.demo.Repertoire;

/** @deprecated Use {@link SceneFiles}. */
@Deprecated
public record SceneFolder(Repertoire repertoire, List<String> faults) {
    public static SceneFolder read(Path folder) {
        SceneFiles read = SceneFiles.read(folder);
        return new SceneFolder(read.repertoire(), read.faults());
    }
}
