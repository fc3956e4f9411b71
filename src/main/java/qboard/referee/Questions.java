package qboard.referee;

import qboard.chess.Side;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.hands.Glance;
import qboard.hands.Question;
import qboard.text.Message;
import qboard.variant.GameState;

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
            return Prompt.of(
                    Prompt.Topic.CONFIRM,
                    winner == null ? Message.of("question.draw") : Message.of("question.win", winner.label()),
                    Message.of("question.conclude"));
        }
        if (question instanceof Question.Turn turn) {
            return join(
                    state,
                    Prompt.Topic.CONFIRM,
                    Message.of("question.turned", Prompts.lastMove(turn.game().upTo(1))));
        }
        return question instanceof Question.Confirm confirm
                ? join(state, Prompt.Topic.CONFIRM, Message.of("question.played", Prompts.lastMove(confirm.game())))
                : state;
    }

    private static Message choice(Game recorded, Game other) {
        int fork = recorded.pliesInCommon(other);
        GameState before = recorded.upTo(fork).state();
        Message move = Prompts.lastMove(recorded.upTo(fork + 1));
        return Message.sentences(
                fork + 1 == recorded.length()
                        ? Message.of("prompt.recorded", move)
                        : Message.of(
                                "question.recorded-earlier",
                                move,
                                before.toMove().label(),
                                before.moveNumber()),
                Message.of("question.other", Prompts.lastMove(other.upTo(fork + 1))));
    }

    private static Prompt join(Prompt state, Prompt.Topic topic, Message question) {
        return Prompt.of(state.topic() == Prompt.Topic.TURN ? topic : state.topic(), state.message(), question);
    }
}
