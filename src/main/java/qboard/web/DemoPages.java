package qboard.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.HttpStatus;
import java.util.Optional;
import java.util.function.Supplier;
import qboard.demo.Repertoire;
import qboard.json.ShowJson;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.table.Scene;

/** What {@code /show} and {@code /sheet} need from the server. All of it can only be read. */
public final class DemoPages implements Extension {
    private final Supplier<View> view;
    private final Repertoire repertoire;
    private volatile Optional<String> watchUrl = Optional.empty();

    public DemoPages(Supplier<View> view, Repertoire repertoire) {
        this.view = view;
        this.repertoire = repertoire;
    }

    @Override
    public void describe(Scene scene, ObjectNode state) {
        Show show = scene.view().show();
        state.set("demo", show == null ? null : ShowJson.of(scene.view(), show));
        state.put("watchUrl", watchUrl.orElse(null));
    }

    @Override
    public void route(RoutesConfig routes) {
        routes.get("/api/sheet", request -> Replies.json(request, ShowJson.sheet(repertoire, view.get())));
        routes.get(
                "/api/qr.svg",
                request -> Replies.text(
                        request,
                        "image/svg+xml",
                        QrCode.svg(
                                watchUrl.orElseThrow(
                                        () -> new Refusal(
                                                HttpStatus.NOT_FOUND,
                                                "no phone can reach this service; join a network, and start it with --listen 0.0.0.0")))));
    }

    @Override
    public void serving(Optional<String> networkUrl) {
        watchUrl = networkUrl.map(url -> url + "show");
    }
}
