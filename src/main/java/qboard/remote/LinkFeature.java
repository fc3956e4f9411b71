package qboard.remote;

import io.javalin.config.RoutesConfig;
import java.util.Optional;
import java.util.function.Consumer;
import qboard.app.Feature;
import qboard.app.Service;
import qboard.referee.Input;
import qboard.web.Bodies;
import qboard.web.Extension;
import qboard.web.Replies;

/** Play against another board. No broker is contacted unless one is configured and a game needs it. */
public record LinkFeature(Broker connection, String boardName) implements Feature {
    @Override
    public void install(Service service) {
        Linking linking = service.closing(new Linking(service, connection, boardName));
        service.table().admit(linking);
        linking.resume();
        service.extend(new Extension() {
            @Override
            public void route(RoutesConfig routes) {
                post(routes, "/api/link", linking, body -> {});
                post(
                        routes,
                        "/api/link/host",
                        linking,
                        body -> linking.begin(Code.fresh(), Optional.of(Terms.parse(body))));
                post(routes, "/api/link/join", linking, body -> linking.begin(Code.parse(body), Optional.empty()));
                post(routes, "/api/link/leave", linking, body -> linking.leave());
            }
        });
    }

    private static void post(RoutesConfig routes, String path, Linking linking, Consumer<String> action) {
        routes.post(path, request -> {
            action.accept(Bodies.text(request, Input.Command.MAX_LENGTH));
            Replies.json(request, linking.status());
        });
    }
}
