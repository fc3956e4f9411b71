package qboard.review;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import qboard.app.Feature;
import qboard.app.Service;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.store.GameOutline;
import qboard.store.GameShelf;
import qboard.table.Table;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.Words;
import qboard.web.Extension;
import qboard.web.GameReader;
import qboard.web.Refusal;
import qboard.web.Replies;

/** Reviews of stored games over HTTP. docs/review.md describes the route. */
public final class ReviewFeature implements Feature {
    private static final String ROUTE = "/api/games/{id}/review";
    private static final int GIVE_WAY_MS = 20;

    @Override
    public void install(Service service) {
        Table table = service.table();
        Reviewer reviewer = service.closing(new Reviewer(
                new Reviews(service.folder().path()),
                () -> giveWay(table.scene().view()),
                table::nowMs));
        service.extend(new Routes(new GameShelf(service.folder().path()), reviewer, new GameReader()));
    }

    /** Linux ignores the priority of a Java thread, so the review stands back by itself while the computer thinks. */
    private static void giveWay(View view) {
        if (computerThinks(view)) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(GIVE_WAY_MS));
        }
    }

    static boolean computerThinks(View view) {
        return view.wish() instanceof Wish.Choice choice && !choice.seat().isRemote();
    }

    private record Reply(HttpStatus status, JsonNode json) {}

    private record Routes(GameShelf shelf, Reviewer reviewer, GameReader reader) implements Extension {
        /** Only someone with control gets a POST this far. */
        @Override
        public void route(RoutesConfig routes) {
            routes.get(ROUTE, request -> answer(request, true));
            routes.post(ROUTE, request -> answer(request, false));
        }

        private void answer(Context request, boolean spectator) {
            long id = GameReader.id(request.pathParam("id"));
            int plies = plies(request);
            reader.answer(
                    request,
                    () -> reply(reviewable(id, plies), spectator),
                    reply -> Replies.json(request.status(reply.status), reply.json));
        }

        /** A page names the plies that it has, or the review of a game in play would begin again at every move. */
        private static int plies(Context request) {
            String text = request.queryParam("plies");
            if (text != null && !text.matches("[0-9]{1,9}")) {
                throw new InputException(Words.quoted(text) + " is no number of plies", "write it as in plies=40");
            }
            return text == null ? Integer.MAX_VALUE : Integer.parseInt(text);
        }

        private GameOutline reviewable(long id, int plies) {
            GameOutline game =
                    shelf.outline(id).orElseThrow(() -> GameReader.missing(id)).upTo(plies);
            if (game.contested()) {
                throw new Refusal(HttpStatus.CONFLICT, InputException.of("review.contested"));
            }
            try {
                Reviews.requireShortEnough(game);
            } catch (InputException e) {
                throw Refusal.of(e);
            }
            return game;
        }

        private Reply reply(GameOutline game, boolean spectator) {
            Reviewer.Answer answer = reviewer.ask(game, spectator);
            if (answer instanceof Reviewer.Ready ready) {
                return new Reply(HttpStatus.OK, ready.review());
            }
            if (answer instanceof Reviewer.Resting) {
                throw new Refusal(HttpStatus.TOO_MANY_REQUESTS, InputException.of("review.resting"));
            }
            return new Reply(
                    HttpStatus.ACCEPTED,
                    Json.object()
                            .put("waiting", answer instanceof Reviewer.Waiting)
                            .put("done", answer instanceof Reviewer.Working working ? working.pliesDone() : 0)
                            .put("total", game.moves().size()));
        }
    }
}
