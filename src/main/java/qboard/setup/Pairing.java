package qboard.setup;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.HttpStatus;
import java.security.SecureRandom;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.app.Service;
import qboard.board.Frame;
import qboard.chess.Squares;
import qboard.referee.Waiting;
import qboard.table.Audience;
import qboard.table.Scene;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.Message;
import qboard.text.Words;
import qboard.web.Bodies;
import qboard.web.Extension;
import qboard.web.Gate;
import qboard.web.Refusal;
import qboard.web.Replies;

/** Gives a token to whoever taps the pattern that the lights show while the game waits for that. */
final class Pairing implements Audience, Extension {
    /** For everyone together, so that more phones give no more guesses. */
    static final int TRIES = 3;

    private static final Logger LOG = LoggerFactory.getLogger(Pairing.class);
    private static final int WHITE = 0x909090;

    private final Service service;
    private final PairedDevices devices;
    private boolean waiting;
    private @Nullable PairingPattern pattern;
    private int triesLeft;

    Pairing(Service service, PairedDevices devices) {
        this.service = service;
        this.devices = devices;
    }

    @Override
    public synchronized void show(Scene scene) {
        if (waiting != Waiting.Reason.PAIR.isShownBy(scene.view())) {
            waiting = !waiting;
            pattern = waiting ? PairingPattern.draw(new SecureRandom()) : null;
            triesLeft = TRIES;
            service.board().cover(pattern == null ? null : Frame.lighting(pattern.squares(), WHITE));
        }
    }

    @Override
    public boolean knows(String bearerToken) {
        return devices.knows(bearerToken);
    }

    @Override
    public void route(RoutesConfig routes) {
        routes.post(Gate.PAIRING, request -> Replies.json(request, attempt(Bodies.json(request))));
        routes.post("/api/pair/pattern", request -> Replies.json(request, told()));
        routes.post("/api/devices", request -> Replies.json(request, devices.json(Gate.bearer(request))));
        routes.post("/api/devices/{id}/remove", request -> {
            devices.remove(request.pathParam("id"));
            Replies.json(request, devices.json(Gate.bearer(request)));
        });
    }

    /** For the operator of a board that has no lights to show it. */
    private synchronized JsonNode told() {
        return Json.object().set("squares", Json.array(Squares.names(pattern == null ? 0 : pattern.squares())));
    }

    private synchronized JsonNode attempt(JsonNode body) {
        long tapped = Squares.parseAll(Words.split(body.path("squares").asText()));
        if (pattern == null) {
            throw new Refusal(HttpStatus.CONFLICT, InputException.of("pair.not-now"));
        } else if (Long.bitCount(tapped) != PairingPattern.SIZE) {
            throw InputException.of("pair.count", PairingPattern.SIZE);
        } else if (pattern.matches(tapped)) {
            String token = devices.add(body.path("name").asText(), LocalDate.now(ZoneId.systemDefault()));
            LOG.info("A device was paired");
            end(Message.NONE);
            return Json.object().put("token", token);
        } else if (--triesLeft > 0) {
            throw new Refusal(HttpStatus.FORBIDDEN, InputException.of("pair.wrong", triesLeft));
        }
        InputException why = InputException.of("pair.given-up", TRIES);
        LOG.warn("Pairing has ended: {}", why.advice());
        end(why.message());
        throw new Refusal(HttpStatus.FORBIDDEN, why);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // An end is never refused.
    private void end(Message why) {
        pattern = null;
        service.table().take(Waiting.Reason.PAIR.end(why));
    }
}
