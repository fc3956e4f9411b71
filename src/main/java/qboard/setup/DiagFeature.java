package qboard.setup;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.config.RoutesConfig;
import java.nio.file.Path;
import qboard.app.Feature;
import qboard.app.Service;
import qboard.diag.Subject;
import qboard.diag.Terminal;
import qboard.diag.TestOrder;
import qboard.text.Json;
import qboard.text.Words;
import qboard.web.Bodies;
import qboard.web.Extension;
import qboard.web.Replies;

/** Runs diagnosis inside the service, one test at a time. The game waits, and gets the board back however a test ends. */
public final class DiagFeature implements Feature {
    private final Subject subject;
    private final Path config;

    /** {@code config} is the file that calibration writes. */
    public DiagFeature(Subject subject, Path config) {
        this.subject = subject;
        this.config = config;
    }

    @Override
    public void install(Service service) {
        WearFile wear = new WearFile(
                service.folder().path(),
                subject.board().name(),
                subject.file().bestEffort().timers().bounceMs());
        service.closing(wear);
        service.board().observe(wear::hear);
        TestRunner runner = service.closing(new TestRunner(service, subject, config, wear));
        service.table().admit(runner);
        service.extend(new Extension() {
            @Override
            public void route(RoutesConfig routes) {
                routes.post(
                        "/api/diag",
                        request -> Replies.json(
                                request, begin(runner, Bodies.json(request)).exchange(Json.object())));
                routes.post("/api/diag/{id}", request -> {
                    JsonNode body = Bodies.json(request);
                    TestRun run = runner.find(request.pathParam("id"));
                    if (body.path("stop").asBoolean()) {
                        run.stop();
                    }
                    Replies.json(request, run.exchange(body.path("typed")));
                });
            }
        });
    }

    private static TestRun begin(TestRunner runner, JsonNode body) {
        TestOrder order = new TestOrder(
                Words.choice(TestOrder.Test.class, body.path("test").asText()),
                body.path("auto").asBoolean(),
                body.path("count").asInt(),
                body.path("flag").asBoolean());
        Terminal.Abilities abilities = new Terminal.Abilities(
                body.path("attended").asBoolean(),
                body.path("redraws").asBoolean(),
                body.path("colour").asBoolean());
        return runner.begin(
                order,
                abilities,
                body.path("colourReport").asBoolean(),
                body.path("patient").asBoolean());
    }
}
