package qboard.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.zxing.BarcodeFormat;
import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import io.javalin.config.RoutesConfig;
import io.javalin.http.HttpStatus;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import qboard.demo.Repertoire;
import qboard.json.ShowJson;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.table.Scene;

/** What {@code /show} and {@code /sheet} need from the server. All of it can only be read. */
public final class DemoPages implements Extension {
    /** The light border that a phone needs round the code, in modules. */
    private static final int QUIET_ZONE = 3;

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
                        qrCode(
                                watchUrl.orElseThrow(
                                        () -> new Refusal(
                                                HttpStatus.NOT_FOUND,
                                                "no phone can reach this service; join a network, and start it with --listen 0.0.0.0")))));
    }

    @Override
    public void serving(Optional<String> networkUrl) {
        watchUrl = networkUrl.map(url -> url + "show");
    }

    static String qrCode(String text) throws WriterException {
        BitMatrix modules =
                new QRCodeWriter().encode(text, BarcodeFormat.QR_CODE, 0, 0, Map.of(EncodeHintType.MARGIN, QUIET_ZONE));
        StringBuilder path = new StringBuilder();
        for (int y = 0; y < modules.getHeight(); y++) {
            for (int x = 0; x < modules.getWidth(); x++) {
                path.append(modules.get(x, y) ? "M" + x + " " + y + "h1v1h-1z" : "");
            }
        }
        return """
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1$s %1$s" shape-rendering="crispEdges">\
                <rect width="%1$s" height="%1$s" fill="#fff"/><path d="%2$s"/></svg>
                """.formatted(modules.getWidth(), path);
    }
}
