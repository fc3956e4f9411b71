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
    private @Nullable Scene lit;
    private volatile @Nullable Scene published;
    private volatile Frame frame = Frame.DARK;
    private Frame sent = Frame.DARK;
    private long nextFrameMs = Long.MAX_VALUE;
    private long busyUntilMs;

    Display(Board board) {
        this.board = board;
    }

    /**
     * The lights need not wait for a move that is not yet announced to be stored, but the pages list that move, so they
     * do.
     */
    void show(View view, long viewMs, boolean stored, long nowMs) {
        if (stored
                ? !isShowing(lit, view)
                : lit != null && !isShowing(lit, view) && announcesNothingNew(lit.view(), view)) {
            lit = new Scene(view, new Picture(view, lit == null ? null : lit.picture(), viewMs));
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
        // A slow board's driver keeps to its pace. An imitation has no such driver.
        if (settings.imitates() && nowMs < busyUntilMs) {
            nextFrameMs = busyUntilMs;
            return;
        }
        Picture picture = scene.picture();
        Frame next = picture.frame(nowMs);
        Frame oriented = settings.turned() ? next.turned() : next;
        if (!oriented.equals(sent)) {
            sent = oriented;
            busyUntilMs = nowMs + settings.lamps().frameMs();
            board.show(oriented);
        }
        boolean same = settings.lamps().equals(Lamps.FULL)
                || (settings.imitates() && !settings.lamps().equals(Lamps.NONE));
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
