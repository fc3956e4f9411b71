package qboard.hands;

import java.util.BitSet;
import java.util.Iterator;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.referee.Input;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.testing.SloppyHands;
import qboard.trace.InputLines;

/** One generated game under a referee. The players may answer the board's questions, and use nothing but presses. */
final class Trial {
    private static final int LOOK_MS = 4_000;
    private static final int MOST_PRESSES = 12;

    private final Referee referee;
    private final Iterator<String> coins;
    private final Game meant;
    private final StringBuilder log = new StringBuilder();
    private final BitSet pliesAskedAbout = new BitSet();
    private long nowMs = 1_000;
    private boolean asking;
    private int questions;

    Trial(SloppyHands hands, boolean answering) {
        meant = hands.game();
        referee = new Referee(GameRecord.of(meant.upTo(0)), Settings.DEFAULT);
        coins = hands.coins().iterator();
        boolean betweenTurns = false;
        for (SloppyHands.Turn turn : hands.turns()) {
            for (SloppyHands.Event event : turn.events()) {
                pass(event.afterMs());
                if (answering && betweenTurns) {
                    answer(turn.after().previous());
                }
                betweenTurns = false;
                give(event.text());
            }
            betweenTurns = !turn.overlaps();
            log.append(" <").append(turn.after().lastPly().orElseThrow()).append(">\n");
        }
        pass(LOOK_MS);
        if (answering) {
            answer(meant);
        }
    }

    /** Players who see the right move recorded leave the button alone. */
    private void answer(Game played) {
        for (int presses = 0; presses < MOST_PRESSES && asking && !recorded().sameMovesAs(played); presses++) {
            pass(700);
            give("press");
            pass(100);
            give("release");
        }
    }

    private void give(String event) {
        log.append(' ').append(event);
        referee.accept(nowMs, InputLines.parseSensed(event));
        if (referee.view().wish() instanceof Wish.Toss) {
            referee.accept(
                    nowMs, new Input.Tossed(coins.hasNext() && coins.next().equals("heads"), "test"));
        }
        look();
    }

    private void pass(int ms) {
        nowMs += ms;
        log.append(' ').append(ms);
        for (long due = referee.nextDeadlineMs(); due <= nowMs; due = referee.nextDeadlineMs()) {
            referee.advanceTo(due);
            look();
        }
    }

    private void look() {
        Question question = referee.view().hands().question();
        if (question instanceof Question.Switch asked) {
            pliesAskedAbout.set(recorded().pliesInCommon(asked.other()));
        }
        boolean asks = !question.equals(Question.NONE);
        if (asks && !asking) {
            questions++;
            log.append(" [").append(referee.view().prompt().text()).append(']');
        }
        asking = asks;
    }

    Game recorded() {
        return referee.view().record().game();
    }

    boolean exact() {
        return recorded().sameMovesAs(meant);
    }

    /** Whether the first wrong ply was never asked about, and the board ends with no question and nothing misplaced. */
    boolean silentlyWrong() {
        View view = referee.view();
        return !exact()
                && !pliesAskedAbout.get(recorded().pliesInCommon(meant))
                && !asking
                && (view.hands().stray() | view.hands().missing()) == 0;
    }

    /** How often a question came up, or came back after a move. */
    int questions() {
        return questions;
    }

    /** The turns around the first ply that is wrong. */
    @Override
    public String toString() {
        int fork = recorded().pliesInCommon(meant);
        return "ply " + (fork + 1) + " read as "
                + recorded().moves().stream().skip(fork).limit(4).toList() + ", "
                + recorded().length() + " of " + meant.length() + " plies\n"
                + String.join(
                        "\n",
                        log.toString()
                                .lines()
                                .skip(Math.max(0, fork - 2))
                                .limit(7)
                                .toList());
    }
}
