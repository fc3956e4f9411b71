package qboard.demo;

import qboard.text.Message;

/** An instruction, a sentence to go with it, and the squares to point at. */
record Advice(Message instruction, Message detail, long squares) {
    Advice(Message instruction, Message detail) {
        this(instruction, detail, 0);
    }

    Advice(Message instruction) {
        this(instruction, Message.NONE);
    }

    Advice followedBy(Message sentence) {
        return new Advice(Message.sentences(instruction.closed(), sentence), detail, squares);
    }

    Advice withDetail(Message other) {
        return new Advice(instruction, other, squares);
    }
}
