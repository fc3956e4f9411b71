package qboard.app;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.board.virtual.VirtualDevice;
import qboard.demo.DemoMode;
import qboard.demo.Programme;
import qboard.referee.Input;
import qboard.referee.Mode;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.table.Arrangement;
import qboard.table.Table;
import qboard.web.DemoPages;

/** Demo mode, with its scenes, its count of the day, its pages and, on a virtual board, its pieces set up. */
public final class DemoFeature implements Feature {
    private static final Logger LOG = LoggerFactory.getLogger(DemoFeature.class);

    private final Programme programme;
    private Show.@Nullable Phase lastPhase;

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
        service.hardware().virtual().ifPresent(board -> table.admit(scene -> setUp(scene.view(), board)));
        service.extend(new DemoPages(() -> table.scene().view(), programme.repertoire()));
    }

    /** A scene would take dozens of clicks to set up, and so would the players' game after it. */
    private void setUp(View view, VirtualDevice board) {
        Show show = view.show();
        Show.Phase phase = show == null ? null : show.sign().phase();
        if (phase == Show.Phase.SET_UP || (phase != lastPhase && (phase == null || phase == Show.Phase.CHOOSE))) {
            Arrangement.of(view, board.pieces()).forEach(edge -> board.setSquare(edge.square(), edge.occupied()));
        }
        lastPhase = phase;
    }

    private static LocalDate today() {
        return LocalDate.now(ZoneId.systemDefault());
    }
}
