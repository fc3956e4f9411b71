package qboard.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.util.Map;
import java.util.Optional;
import qboard.board.Ticker;
import qboard.chess.Side;
import qboard.text.Json;
import qboard.text.Words;

/** What every request passes: the rate limit, the access rule, the headers that guard a page, and errors as JSON. */
public final class Gate {
    /** The one route that changes something and needs no token, since it is how one is had. */
    public static final String PAIRING = "/api/pair";

    /** How a guest's token begins. */
    public static final String GUEST_TOKEN = "guest-";

    private static final String GUEST = "qboard.guest";

    private static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
            "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
            "X-Frame-Options",
            "DENY",
            "X-Content-Type-Options",
            "nosniff",
            "Referrer-Policy",
            "same-origin",
            "Cache-Control",
            "no-cache");

    private final Access access;
    private final RateLimit rate = new RateLimit(Ticker.system());

    Gate(Access access) {
        this.access = access;
    }

    void addTo(RoutesConfig routes) {
        routes.before(this::admit);
        routes.wsBeforeUpgrade(request -> limit(Caller.of(request)));
        routes.get("/api/access", this::tellAccess);
        routes.exception(Exception.class, Replies::failure);
        routes.exception(HttpResponseException.class, (failure, request) -> {
            HttpStatus status = HttpStatus.forStatus(failure.getStatus());
            Replies.error(
                    request,
                    status,
                    request.method() + " " + Words.quoted(request.path()) + ": " + Words.lower(status.getMessage())
                            + "; docs/http.md lists the routes");
        });
    }

    private void admit(Context request) {
        HEADERS.forEach(request::header);
        Caller caller = Caller.of(request);
        limit(caller);
        Optional<Side> guest =
                access.guest(caller).filter(side -> ControlRoutes.FOR_GUESTS.containsKey(request.path()));
        if (guest.isPresent()) {
            request.attribute(GUEST, guest.get());
        } else if (!request.method().equals(HandlerType.GET)
                && !request.method().equals(HandlerType.HEAD)) {
            access.refusal(caller)
                    .filter(refusal -> refusal.status() != HttpStatus.UNAUTHORIZED
                            || !request.path().equals(PAIRING))
                    .ifPresent(refusal -> {
                        throw refusal;
                    });
        }
    }

    /** The side of the guest who has been let through with this request. */
    static Optional<Side> guest(Context request) {
        return Optional.ofNullable(request.attribute(GUEST));
    }

    /** The token that a request offers; empty if none. */
    public static String bearer(Context request) {
        return Caller.of(request).bearer().orElse("");
    }

    private void limit(Caller caller) {
        // The operator may share an address with a crowd.
        if (!caller.onThisMachine() && access.refusal(caller).isPresent() && !rate.allows(caller.address())) {
            throw new Refusal(
                    HttpStatus.TOO_MANY_REQUESTS,
                    "more than " + RateLimit.PER_SECOND + " requests a second; slow down, or listen to /api/live");
        }
    }

    private void tellAccess(Context request) {
        Caller caller = Caller.of(request);
        Optional<Refusal> refusal = access.refusal(caller);
        ObjectNode json = Json.object().put("control", refusal.isEmpty()).put("token", access.offersKnownToken(caller));
        json.put("guest", access.guest(caller).map(Words::id).orElse(null));
        refusal.ifPresent(why -> json.set("why", Json.words(why.words())));
        Replies.json(request, json);
    }
}
