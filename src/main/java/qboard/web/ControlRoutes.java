package qboard.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import qboard.chess.Side;
import qboard.referee.Input;
import qboard.referee.Request;
import qboard.referee.Sender;
import qboard.referee.Setting;
import qboard.referee.Settings;
import qboard.table.Table;
import qboard.text.InputException;
import qboard.text.Language;
import qboard.text.Words;
import qboard.trace.InputLines;
import qboard.variant.cat.Declaration;

/** The routes that change something. Each answers with the state once its effect is shown. */
final class ControlRoutes implements AutoCloseable {
    static final int MAX_BODY_BYTES = 16_384;
    static final int MAX_EVENTS = 1_000;

    /** The verbs that a guest may send to each route. A take-back is only asked for, so it has one of its own. */
    static final Map<String, Set<String>> FOR_GUESTS = Map.of(
            "/api/command", Set.of("move", "declare", "press", "draw", "resign"),
            "/api/guest", Set.of("takeback", "accept", "decline"));

    private final Table table;
    private final LiveState state;
    private final Optional<VirtualHands> hands;
    private final Executor offTheLoop;

    ControlRoutes(Site site, LiveState state, Executor offTheLoop) {
        this.table = site.table();
        this.state = state;
        this.hands = site.virtualBoard().map(board -> new VirtualHands(board, table));
        this.offTheLoop = offTheLoop;
    }

    void addTo(RoutesConfig routes) {
        routes.post("/api/events", request -> answer(request, settled(hands().play(events(body(request))))));
        routes.post("/api/arrange", request -> answer(request, settled(hands().arrange())));
        FOR_GUESTS.forEach((route, verbs) -> routes.post(route, request -> answer(request, command(request, verbs))));
    }

    private VirtualHands hands() {
        return hands.orElseThrow(() -> new Refusal(HttpStatus.CONFLICT, InputException.of("access.real-board")));
    }

    private CompletableFuture<?> settled(CompletableFuture<Void> moved) {
        return moved.thenCompose(done -> Replies.inTime(table.settled()));
    }

    private CompletableFuture<?> command(Context request, Set<String> forGuests) {
        String text = body(request).strip();
        Optional<Side> guest = Gate.guest(request);
        String verb = Words.lower(text.split("\\s", 2)[0]);
        if (guest.isPresent() && !forGuests.contains(verb)) {
            throw Access.beyondAGuest();
        }
        Input.Command command = Input.Command.parse(verb.equals("declare") ? inEnglish(text, request) : text)
                .from(guest.map(Sender::of).orElse(Sender.OPERATOR));
        if (command.request() instanceof Request.Resign resign
                && guest.isPresent()
                && resign.side() == guest.get().other()) {
            throw Access.beyondAGuest();
        }
        if (command.request() instanceof Request.Change<?> change && change.setting() == Setting.LANGUAGE) {
            requireWords(change.applyTo(Settings.DEFAULT).get(Setting.LANGUAGE), request);
        }
        return Replies.inTime(table.take(command))
                .thenAccept(refusal -> refusal.ifPresent(why -> {
                    throw Refusal.of(why);
                }));
    }

    /** The table and its trace know only English declarations. */
    private static String inEnglish(String command, Context request) {
        String typed = command.substring("declare".length());
        return Stream.of(Languages.of(request), Languages.serving(request).boards())
                .filter(language -> language != Language.ENGLISH)
                .flatMap(language -> Declaration.read(typed, language).stream())
                .findFirst()
                .map(declaration -> "declare " + declaration)
                .orElse(command);
    }

    private static void requireWords(String tag, Context request) {
        try {
            Languages.serving(request).folder().require(tag);
        } catch (InputException e) {
            throw Refusal.of(e);
        }
    }

    /** The loop completes the table's futures, so the answer is made elsewhere. */
    private void answer(Context request, CompletableFuture<?> done) {
        request.future(() -> done.handleAsync(
                (result, failure) -> {
                    if (failure == null) {
                        Replies.json(request, state.json());
                    } else {
                        Replies.failure(failure, request);
                    }
                    return request;
                },
                offTheLoop));
    }

    private static String body(Context request) {
        return Bodies.text(request, MAX_BODY_BYTES);
    }

    private static List<Input> events(String body) {
        List<Input> events = new ArrayList<>();
        List<String> lines = body.lines().map(String::strip).toList();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            try {
                if (!line.isEmpty() && !line.startsWith("#")) {
                    events.add(InputLines.parseSensed(line));
                }
            } catch (InputException e) {
                throw e.at("line " + (index + 1));
            }
        }
        if (events.size() > MAX_EVENTS) {
            throw new Refusal(
                    HttpStatus.CONTENT_TOO_LARGE, "a request may have " + MAX_EVENTS + " events; send them in parts");
        }
        return events;
    }

    @Override
    public void close() {
        hands.ifPresent(VirtualHands::close);
    }
}
