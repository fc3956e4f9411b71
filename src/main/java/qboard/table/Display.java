package qboard.table;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import qboard.board.Board;
import qboard.board.Frame;
import qboard.board.Lamps;
import qboard.lights.Picture;
import qboard.referee.Settings;
import qboard.referee.View;

/** Puts views before the players, but nothing that a power cut could take back. It belongs to the loop. */
final class Display {
    private final Board board;
    private final List<Audience> audiences = new CopyOnWriteArrayList<>();
    private @Nullable Scene seen;
    private @Nullable Scene lit;
    private volatile @Nullable Scene published;
    private volatile Frame frame = Frame.DARK;
    private Frame sent = Frame.DARK;
    private long nextFrameMs = Long.MAX_VALUE;
    private long sentMs = Long.MIN_VALUE;

    Display(Board board) {
        this.board = board;
    }

    /** Lesser lights keep time from the view that began their pattern, shown or not, so a replay has the same frames. */
    void see(View view, long atMs) {
        if (!view.settings().lamps().equals(Lamps.FULL) && !isShowing(seen, view)) {
            seen = new Scene(view, new Picture(view, seen == null ? null : seen.picture(), atMs));
        }
    }

    /**
     * The lights need not wait for a move that is not yet announced to be stored, but the pages list that move, so they
     * do.
     */
    void show(View view, boolean stored, long nowMs) {
        if (stored
                ? !isShowing(lit, view)
                : lit != null && !isShowing(lit, view) && announcesNothingNew(lit.view(), view)) {
            lit = isShowing(seen, view) ? seen : new Scene(view, new Picture(view));
            nextFrameMs = nowMs;
        }
        Scene scene = lit;
        if (scene == null) {
            return;
        }
        if (nowMs >= nextFrameMs) {
            draw(scene, nowMs);
        }
        if (stored && !isShowing(published, view)) {
            published = scene;
            audiences.forEach(audience -> audience.show(scene));
        }
    }

    @SuppressWarnings("ReferenceEquality") // A host gives the same view until something changes.
    private static boolean isShowing(@Nullable Scene scene, View view) {
        return scene != null && scene.view() == view;
    }

    private static boolean announcesNothingNew(View shown, View next) {
        return shown.record().serial() == next.record().serial()
                && shown.shown().sameMovesAs(next.shown())
                && shown.record().tosses().size() == next.record().tosses().size()
                && Objects.equals(shown.owed(), next.owed())
                && Objects.equals(shown.record().ending(), next.record().ending());
    }

    private void draw(Scene scene, long nowMs) {
        Settings settings = scene.view().settings();
        Lamps lamps = settings.lamps();
        // A slow board's driver keeps to its pace. An imitation has no such driver.
        if (settings.imitates() && nowMs < sentMs + lamps.frameMs()) {
            nextFrameMs = sentMs + lamps.frameMs();
            return;
        }
        Picture picture = scene.picture();
        Frame next = picture.frame(nowMs);
        Frame oriented = settings.turned() ? next.turned() : next;
        if (!oriented.equals(sent)) {
            sent = oriented;
            sentMs = nowMs;
            board.show(oriented);
        }
        // Beside a real board with less, and where there are no lights, the pages carry the full picture.
        boolean same = lamps.equals(Lamps.FULL) || (settings.imitates() && !lamps.equals(Lamps.NONE));
        Frame onPages = same ? next : picture.inFull().frame(nowMs);
        if (!onPages.equals(frame)) {
            frame = onPages;
            audiences.forEach(audience -> audience.show(onPages));
        }
        nextFrameMs = Math.min(
                picture.nextChangeMs(nowMs),
                same ? Long.MAX_VALUE : picture.inFull().nextChangeMs(nowMs));
    }

    long nextDeadlineMs() {
        return nextFrameMs;
    }

    void admit(Audience audience) {
        audiences.add(audience);
    }

    Optional<Scene> scene() {
        return Optional.ofNullable(published);
    }

    Frame frame() {
        return frame;
    }
}
