package qboard.demo;

import java.util.ArrayList;
import java.util.List;
import qboard.board.Lamps;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.referee.Input;
import qboard.referee.Setting;
import qboard.referee.Settings;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.text.Message;

/** Shows every light in three colours, draws one bit, and looks at what the sensors say. */
final class SelfTest implements Screen {
    private static final int COLOUR_MS = 600;
    private static final int BOARD_PATIENCE_MS = 8_000;
    private static final int PASSED_MS = 1_200;
    private static final int FAILED_MS = 8_000;

    /** A board within this many squares of the starting pattern, or of empty, is taken to be meant as that. */
    private static final int NEAR = 3;

    private enum Step {
        RED,
        GREEN,
        BLUE,
        BOARD,
        COIN,
        VERDICT
    }

    private final DemoContext context;
    private final List<Message> faults = new ArrayList<>();
    private Step step = Step.RED;
    private long dueMs;
    private long suspects;

    SelfTest(DemoContext context, long nowMs) {
        this.context = context;
        this.dueMs = nowMs + colourMs();
    }

    @Override
    public Screen touched(long nowMs) {
        return new Lobby(context);
    }

    @Override
    public Screen take(Input input, long nowMs) {
        if (step == Step.COIN && (input instanceof Input.Tossed || input instanceof Input.CoinFailed)) {
            if (input instanceof Input.CoinFailed failed) {
                faults.add(Message.of("self-test.coin", failed.why()));
            }
            conclude(nowMs);
        }
        return this;
    }

    @Override
    public Screen advanceTo(long nowMs) {
        if (nowMs >= dueMs) {
            switch (step) {
                case RED -> enter(Step.GREEN, nowMs + colourMs());
                case GREEN -> enter(Step.BLUE, nowMs + colourMs());
                case BLUE -> enter(Step.BOARD, nowMs + BOARD_PATIENCE_MS);
                case BOARD, COIN -> {
                    faults.add(Message.of("self-test.silent"));
                    conclude(nowMs);
                }
                case VERDICT -> {
                    return new Attract(context);
                }
            }
        }
        if (step == Step.BOARD
                && context.shared().heard()
                && context.shared().link().up()) {
            lookAtSensors();
            enter(Step.COIN, Long.MAX_VALUE);
        }
        return this;
    }

    private int colourMs() {
        return COLOUR_MS + context.settings().lamps().frameMs();
    }

    private void enter(Step next, long untilMs) {
        step = next;
        dueMs = untilMs;
    }

    private void lookAtSensors() {
        long unlikeStart = (context.shared().occupied() ^ Squares.START) & ~context.blind();
        long sensed = context.shared().occupied() & ~context.blind();
        suspects = Long.bitCount(unlikeStart) <= NEAR ? unlikeStart : Long.bitCount(sensed) <= NEAR ? sensed : 0;
        // Pieces a move or two into a game come in pairs: one square left, one filled.
        boolean paired = Long.bitCount(suspects & sensed) == Long.bitCount(suspects & ~sensed);
        long waitingGame = context.shared().kept().game().state().occupied();
        if (paired || sensed == (waitingGame & ~context.blind())) {
            suspects = 0;
        }
        if ((suspects & ~sensed) != 0) {
            faults.add(Message.of("self-test.empty", Phrases.squares(suspects & ~sensed)));
        }
        if ((suspects & sensed) != 0) {
            faults.add(Message.of("self-test.taken", Phrases.squares(suspects & sensed)));
        }
    }

    private void conclude(long nowMs) {
        context.tested(faults);
        enter(Step.VERDICT, nowMs + (faults.isEmpty() ? PASSED_MS : FAILED_MS));
    }

    @Override
    public long nextDeadlineMs() {
        return dueMs;
    }

    @Override
    public Look look() {
        Game game = Game.start(Variant.CAT);
        Wish wish = step == Step.COIN ? new Wish.Toss(context.systemCoin()) : Wish.NOTHING;
        Settings trueColours = context.settings().with(Setting.PALETTE, Setting.Palette.STANDARD);
        View view = Views.of(GameRecord.of(game), null, null, new View.Change(game, 0), null, wish, trueColours);
        return new Look(view, sign());
    }

    private Show.Sign sign() {
        return switch (step) {
            case RED -> all(Message.of("self-test.red"), Show.Cue.TEST_RED);
            case GREEN -> all(Message.of("self-test.green"), Show.Cue.TEST_GREEN);
            case BLUE -> all(Message.of("self-test.blue"), Show.Cue.TEST_BLUE);
            case BOARD, COIN -> sign(Message.of("self-test.checking"), Message.NONE, Show.Cue.TEST_BLUE, -1L);
            case VERDICT ->
                faults.isEmpty()
                        ? sign(Message.of("scene.ready"), Message.of("self-test.passed"), Show.Cue.WELL_DONE, -1L)
                        : sign(
                                Message.of("self-test.failed"),
                                faults.get(0),
                                Show.Cue.TAKE_OFF,
                                suspects == 0 ? Squares.CENTRE : suspects);
        };
    }

    private Show.Sign all(Message inColour, Show.Cue cue) {
        Lamps lamps = context.settings().lamps();
        return sign(lamps.few() && !lamps.colour() ? Message.of("self-test.lit") : inColour, Message.NONE, cue, -1L);
    }

    private static Show.Sign sign(Message instruction, Message detail, Show.Cue cue, long squares) {
        return new Show.Sign(
                Show.Phase.SELF_TEST,
                Message.of("self-test.title"),
                instruction,
                detail,
                List.of(new Show.Light(cue, squares)));
    }
}
