package qboard.demo;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.referee.Input;
import qboard.referee.Request;
import qboard.referee.Setting;
import qboard.referee.Show;
import qboard.text.Language;
import qboard.text.Message;

/**
 * A coloured square for each scene, and a white one for each language. A piece put down on one chooses it, and the
 * button chooses the next scene in turn.
 */
final class Lobby implements Screen {
    /** A piece that only slides across a square chooses nothing. */
    private static final int REST_MS = 600;

    /** Where languages are offered, best first: the middle of the sixth rank, unless that is taken. */
    private static final List<Integer> LANGUAGE_SQUARES = Stream.of(5, 2, 6, 1)
            .flatMap(rank -> Stream.of(2, 3, 4, 5, 6, 1, 7, 0).map(file -> Squares.of(file, rank)))
            .toList();

    private final DemoContext context;

    /** Where pieces stood as the visitor came. One that is only straightened, or put back, must choose no language. */
    private final long standing;

    private int restingOn = Squares.NONE;
    private long dueMs = Long.MAX_VALUE;

    Lobby(DemoContext context) {
        this.context = context;
        this.standing = context.shared().occupied() | context.touches().latest();
    }

    /** Those that are built in, and the board's and the stand's own. */
    static List<String> languages(DemoContext context) {
        return Stream.concat(
                        Language.BUILT_IN.stream(),
                        Stream.of(context.shared().settings(), context.standSettings())
                                .map(settings -> settings.get(Setting.LANGUAGE)))
                .distinct()
                .toList();
    }

    static void speak(DemoContext context, String tag) {
        context.setForVisit(new Request.Change<>(Setting.LANGUAGE, Language.parseTag(tag)));
    }

    private List<Show.LanguageOffer> languageOffers() {
        List<String> tags = languages(context);
        long taken =
                standing | context.blind() | Squares.setOf(offers().stream().mapToInt(Show.Offer::square));
        List<Integer> squares = LANGUAGE_SQUARES.stream()
                .filter(square -> !Squares.has(taken, square))
                .limit(tags.size())
                .sorted()
                .toList();
        return IntStream.range(0, squares.size())
                .mapToObj(index -> new Show.LanguageOffer(tags.get(index), squares.get(index)))
                .toList();
    }

    /** An offer whose square senses nothing moves towards the nearer player. */
    private List<Show.Offer> offers() {
        return context.offers().stream()
                .map(offer -> {
                    int step = Squares.rank(offer.square()) == Repertoire.FIRST_RANK ? -8 : 8;
                    int square = offer.square() + (Squares.has(context.blind(), offer.square()) ? step : 0);
                    return new Show.Offer(
                            offer.name(), offer.heading(), offer.invitation(), square, offer.colour(), offer.next());
                })
                .toList();
    }

    @Override
    public Screen sensed(Input.Edge edge, long nowMs) {
        if (Squares.has(context.touches().restless(), edge.square())) {
            return this;
        }
        if (edge.occupied()
                && (offerOn(edge.square()).isPresent()
                        || languageOn(edge.square()).isPresent())) {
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

    private Optional<Show.LanguageOffer> languageOn(int square) {
        return languageOffers().stream()
                .filter(offer -> offer.square() == square)
                .findFirst();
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
        languageOn(restingOn).ifPresent(offer -> speak(context, offer.tag()));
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
        List<Show.LanguageOffer> languages = languageOffers();
        List<Show.Light> lights = new ArrayList<>(offers.stream()
                .map(offer -> new Show.Light(
                        offer.next() ? Show.Cue.NEXT_OFFER : Show.Cue.OFFER,
                        Squares.bit(offer.square()),
                        offer.colour()))
                .toList());
        // With no colours to tell them apart they would pass for scenes, so there only the screen names them.
        if (!context.fewLights()) {
            lights.add(new Show.Light(
                    Show.Cue.OFFER, Squares.setOf(languages.stream().mapToInt(Show.LanguageOffer::square))));
        }
        return new Look(
                Views.still(Game.start(Variant.CAT), context.settings()),
                new Show.Sign(
                        Show.Phase.CHOOSE,
                        Message.of("lobby.title"),
                        context.fewLights() ? Message.of("lobby.put-on-lit") : Message.of("lobby.put"),
                        Message.of("lobby.or-press", context.nextScene().heading()),
                        List.copyOf(lights),
                        offers,
                        languages));
    }
}
