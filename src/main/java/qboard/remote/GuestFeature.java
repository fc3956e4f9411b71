package qboard.remote;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.zxing.WriterException;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import qboard.app.Feature;
import qboard.app.Service;
import qboard.chess.Side;
import qboard.game.GameRecord;
import qboard.game.Seat;
import qboard.game.Seats;
import qboard.referee.Input;
import qboard.referee.Request;
import qboard.referee.Setting;
import qboard.table.Table;
import qboard.text.Json;
import qboard.text.Sha256;
import qboard.text.Words;
import qboard.web.Bodies;
import qboard.web.Extension;
import qboard.web.Gate;
import qboard.web.QrCode;
import qboard.web.Replies;
import qboard.web.Token;

/** Lets someone play one side of this game from a device of their own. The link is good while the game has that seat. */
public final class GuestFeature implements Feature {
    @Override
    public void install(Service service) {
        service.extend(new Invitations(
                service.table(), new SecretFile(service.folder().path().resolve("guest.json"))));
    }

    private static final class Invitations implements Extension {
        private final Table table;
        private final LocalGame local;
        private final SecretFile file;
        private volatile String hash;
        private volatile Optional<String> networkUrl = Optional.empty();

        Invitations(Table table, SecretFile file) {
            this.table = table;
            this.local = LocalGame.at(table);
            this.file = file;
            this.hash = file.read().path("hash").asText();
            table.admit(scene -> {
                if (scene.view().kept().seats().remote().isEmpty()) {
                    hash = "";
                }
            });
        }

        @Override
        public void serving(Optional<String> url) {
            networkUrl = url;
        }

        @Override
        public Optional<Side> guest(String bearerToken) {
            GameRecord game = table.scene().view().kept();
            return game.seats()
                    .remote()
                    .filter(side -> game.seats().at(side).equals(Seat.GUEST)
                            && game.ending() == null
                            && Sha256.of(bearerToken).equals(hash));
        }

        @Override
        public void route(RoutesConfig routes) {
            routes.post("/api/invite", request -> {
                String asked = Words.choice(
                        List.of("white", "black", "off"),
                        Bodies.text(request, Input.Command.MAX_LENGTH).strip());
                Replies.json(
                        request,
                        asked.equals("off") ? withdraw() : invite(Words.choice(Side.class, asked), base(request)));
            });
        }

        /** The address that the operator came by suits the guest too, as behind a proxy, unless it is this machine's own. */
        private String base(Context request) {
            String origin = Objects.requireNonNullElse(request.header("Origin"), "http://" + request.host()) + "/";
            return origin.matches("https?://(localhost|127\\.[0-9.]+|\\[::1])[:/].*")
                    ? networkUrl.orElse(origin)
                    : origin;
        }

        private synchronized JsonNode invite(Side side, String base) throws WriterException {
            String token = Gate.GUEST_TOKEN + Token.fresh();
            file.write(Json.object().put("hash", Sha256.of(token)));
            hash = "";
            if (table.scene().view().record().ending() != null) {
                local.require(new Request.NewGame(null, null));
            }
            local.require(new Request.Change<>(Setting.SEATS, Seats.opponent(side, Seat.GUEST)));
            hash = Sha256.of(token);
            String url = base + "#guest=" + token;
            return Json.object().put("url", url).put("token", token).put("qr", QrCode.svg(url));
        }

        private synchronized JsonNode withdraw() {
            hash = "";
            file.delete();
            Seats seats = table.scene().view().kept().seats();
            if (seats.has(Seat.GUEST)) {
                local.require(new Request.Change<>(Setting.SEATS, Seats.PEOPLE));
            }
            return Json.object();
        }
    }
}
