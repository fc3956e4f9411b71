package qboard.setup;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.config.RoutesConfig;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.app.Feature;
import qboard.app.Service;
import qboard.board.BoardEvent;
import qboard.config.BoardChoice;
import qboard.config.Config;
import qboard.diag.Bundle;
import qboard.driver.Driver;
import qboard.driver.Setup;
import qboard.referee.View;
import qboard.referee.Waiting;
import qboard.systemd.Power;
import qboard.table.Scene;
import qboard.table.Table;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.threads.Threads;
import qboard.web.Extension;
import qboard.web.Replies;

/** What {@code /setup} shows and does, but for the tests. All its routes are POSTs, so they are the operator's alone. */
public final class SetupFeature implements Feature {
    private static final Logger LOG = LoggerFactory.getLogger(SetupFeature.class);

    /**
     * How the service was started.
     *
     * @param config the file in use, or where one would be
     * @param pinned whether {@code --board} outranks the file's board
     * @param problems why it is in safe mode; empty if it is not
     */
    public record Start(
            String version, Path config, Config settings, BoardChoice board, boolean pinned, List<String> problems) {}

    private final Start start;
    private final RecentLog log;
    private volatile BoardEvent.@Nullable Link link;
    private boolean poweringOff;

    public SetupFeature(Start start, RecentLog log) {
        this.start = start;
        this.log = log;
    }

    @Override
    public void install(Service service) {
        Pairing pairing = new Pairing(
                service, service.closing(new PairedDevices(service.folder().path())));
        service.table().admit(pairing);
        service.extend(pairing);
        service.table().admit(scene -> followShutdown(scene.view(), service.table()));
        service.board().observe(event -> link = event instanceof BoardEvent.Link news ? news : link);
        service.extend(new Extension() {
            @Override
            public void describe(Scene scene, ObjectNode state) {
                state.put("safeMode", !start.problems.isEmpty());
            }

            @Override
            public void route(RoutesConfig routes) {
                ConfigRoutes config = new ConfigRoutes(start.config);
                config.addTo(routes);
                routes.post("/api/setup", request -> Replies.json(request, facts().set("config", config.describe())));
                routes.post(
                        "/api/bundle",
                        request -> request.contentType("application/zip").result(bundle(service)));
                routes.post("/api/restart", request -> {
                    LOG.info("Starting again, as asked");
                    service.restart();
                    Replies.json(request, Json.object());
                });
            }
        });
    }

    private ObjectNode facts() {
        BoardEvent.Link last = link;
        ObjectNode json = Json.object().put("version", start.version).put("canShutDown", Power.available());
        json.set("problems", Json.array(start.problems));
        json.set("log", Json.array(log.lines()));
        json.putObject("board")
                .put("name", start.board.name())
                .put("choice", start.board.toString())
                .put("pinned", start.pinned)
                .put("wired", !start.settings.equipment(start.board).bought())
                .put("up", last != null && last.up())
                .put("detail", last == null ? "" : last.detail());
        ArrayNode drivers = json.putArray("drivers");
        for (Driver driver : Driver.all()) {
            Setup setup = start.settings.setup(new BoardChoice(driver.name(), Optional.empty()));
            drivers.addObject()
                    .put("name", driver.name())
                    .put("example", driver.examplePort().orElse(""))
                    .set("found", Json.array(driver.found(setup)));
        }
        return json;
    }

    private byte[] bundle(Service service) throws IOException {
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        new Bundle(
                        start.version,
                        Optional.of(start.config).filter(Files::exists),
                        service.folder().path())
                .writeTo(zip);
        return zip.toByteArray();
    }

    private void followShutdown(View view, Table table) {
        boolean asked = Waiting.Reason.SHUTDOWN.isShownBy(view);
        if (asked && !poweringOff) {
            Threads.daemon("power", () -> powerOff(table)).start();
        }
        poweringOff = asked;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // An end is never refused.
    private static void powerOff(Table table) {
        try {
            Power.off();
        } catch (InputException e) {
            LOG.warn("The computer stays on: {}", e.getMessage());
            table.take(Waiting.Reason.SHUTDOWN.end(e.advice()));
        }
    }
}
