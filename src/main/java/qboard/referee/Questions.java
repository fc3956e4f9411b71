package qboard.referee;

import qboard.chess.Side;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.hands.Glance;
import qboard.hands.Question;

/** Puts what the hands ask into words. */
final class Questions {
    private Questions() {}

    /** A prompt, followed by what a press would settle. A prompt that only names the turn gives up its topic. */
    static Prompt added(Prompt state, Match match, Glance hands) {
        Ending ending = match.ending();
        Question question = hands.question();
        if (question instanceof Question.Switch asked
                && (ending == null || ending.cause().byTheRules())) {
            return join(state, Prompt.Topic.SWITCH, choice(match.hands().announced(), asked.other()));
        }
        if (ending != null) {
            return state;
        }
        if (question instanceof Question.Conclude sign) {
            Side winner = sign.winner();
            String result = winner == null ? "a draw" : "a win for " + winner.title();
            return new Prompt(
                    Prompt.Topic.CONFIRM,
                    "The kings in the centre mean " + result + ". Press the button to confirm, or put them back.");
        }
        if (question instanceof Question.Turn turn) {
            return join(
                    state,
                    Prompt.Topic.CONFIRM,
                    "If the board is turned round and the game began "
                            + Prompts.lastMove(turn.game().upTo(1)) + ", press the button.");
        }
        return question instanceof Question.Confirm confirm
                ? join(
                        state,
                        Prompt.Topic.CONFIRM,
                        "If " + Prompts.lastMove(confirm.game()) + " has been played, press the button.")
                : state;
    }

    private static String choice(Game recorded, Game other) {
        int fork = recorded.pliesInCommon(other);
        Game before = recorded.upTo(fork);
        String when = fork + 1 == recorded.length()
                ? ""
                : " for " + before.state().toMove().title() + "'s move "
                        + before.state().moveNumber();
        return "Recorded " + Prompts.lastMove(recorded.upTo(fork + 1)) + when + ". If it was "
                + Prompts.lastMove(other.upTo(fork + 1)) + ", press the button.";
    }

    private static Prompt join(Prompt state, Prompt.Topic topic, String question) {
        return new Prompt(state.topic() == Prompt.Topic.TURN ? topic : state.topic(), state.text() + " " + question);
    }
}
