package qboard.demo;

import java.util.List;
import java.util.Optional;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.referee.Input;
import qboard.referee.Show;
import qboard.text.Message;

/** A coloured square for each scene. A piece put down on one chooses it, and the button chooses the next in turn. */
final class Lobby implements Screen {
    /** A piece that only slides across a square chooses nothing. */
    private static final int REST_MS = 600;

    private final DemoContext context;
    private int restingOn = Squares.NONE;
    private long dueMs = Long.MAX_VALUE;

    Lobby(DemoContext context) {
        this.context = context;
    }

    /** An offer whose square senses nothing moves towards the nearer player. */
    private List<Show.Offer> offers() {
        return context.offers().stream()
                .map(offer -> {
                    int step = Squares.rank(offer.square()) == Repertoire.FIRST_RANK ? -8 : 8;
                    int square = offer.square() + (Squares.has(context.blind(), offer.square()) ? step : 0);
                    return new Show.Offer(
                            offer.name(), offer.title(), offer.about(), square, offer.colour(), offer.next());
                })
                .toList();
    }

    @Override
    public Screen sensed(Input.Edge edge, long nowMs) {
        if (Squares.has(context.touches().restless(), edge.square())) {
            return this;
        }
        if (edge.occupied() && offerOn(edge.square()).isPresent()) {
            restingOn = edge.square();
            dueMs = nowMs + REST_MS;
        } else if (edge.square() == restingOn) {
            dueMs = Long.MAX_VALUE;
        }
        return this;
    }

    private Optional<Show.Offer> offerOn(int square) {
        return offers().stream().filter(offer -> offer.square() == square).findFirst();
    }

    @Override
    public Screen pressed(boolean held, long nowMs) {
        return new SetUp(context, context.nextScene(), nowMs);
    }

    @Override
    public Screen advanceTo(long nowMs) {
        if (nowMs < dueMs) {
            return this;
        }
        dueMs = Long.MAX_VALUE;
        return offerOn(restingOn)
                .<Screen>map(offer -> new SetUp(context, context.script(offer.name()), nowMs))
                .orElse(this);
    }

    @Override
    public long nextDeadlineMs() {
        return dueMs;
    }

    @Override
    public Look look() {
        List<Show.Offer> offers = offers();
        List<Show.Light> lights = offers.stream()
                .map(offer -> new Show.Light(
                        offer.next() ? Show.Cue.NEXT_OFFER : Show.Cue.OFFER,
                        Squares.bit(offer.square()),
                        offer.colour()))
                .toList();
        return new Look(
                Views.still(Game.start(Variant.CAT), context.settings()),
                new Show.Sign(
                        Show.Phase.CHOOSE,
                        Message.of("lobby.title"),
                        context.fewLights() ? Message.of("lobby.put-on-lit") : Message.of("lobby.put"),
                        Message.of("lobby.or-press", context.nextScene().title()),
                        lights,
                        offers));
    }
}
