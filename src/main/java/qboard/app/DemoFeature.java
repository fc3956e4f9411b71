package qboard.app;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.demo.DemoMode;
import qboard.demo.Programme;
import qboard.referee.Input;
import qboard.referee.Mode;
import qboard.table.Table;
import qboard.web.DemoPages;

/** Demo mode, with its scenes, its count of the day and its pages. */
public final class DemoFeature implements Feature {
    private static final Logger LOG = LoggerFactory.getLogger(DemoFeature.class);

    private final Programme programme;

    /** With no folder named, scenes are read from the data folder. */
    public DemoFeature(Programme.Opening opening, Path data, @Nullable Path namedScenes) {
        SceneFiles scenes =
                namedScenes == null ? SceneFiles.read(data.resolve("scenes")) : SceneFiles.readNamed(namedScenes);
        scenes.faults().forEach(fault -> LOG.warn("Scenes: {}", fault));
        programme = new Programme(opening, scenes.repertoire(), DemoDayFile.read(data, today()), List.of())
                .warningOf(scenes.warnings());
    }

    @Override
    public List<Mode> modes() {
        return List.of(new DemoMode(programme));
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A recount is never refused.
    public void install(Service service) {
        Table table = service.table();
        Runnable recount = () -> table.take(new Input.Command(DemoMode.RECOUNT));
        service.admitWriter(new DemoDayFile(service.folder().path(), programme.day(), DemoFeature::today, recount));
        service.extend(new DemoPages(() -> table.scene().view(), programme.repertoire()));
    }

    private static LocalDate today() {
        return LocalDate.now(ZoneId.systemDefault());
    }
}
