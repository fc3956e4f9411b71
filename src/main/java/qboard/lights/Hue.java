package qboard.lights;

/** The words of the lights' language: each hue means one thing, and motion and place tell the rest. */
enum Hue {
    /** This piece, or this square. */
    WHITE(0xFFF9F6, 0xFFFFFF),
    /** Go here. */
    GREEN(0x4CFF97, 0x80FCBB),
    /** Take this away, or it is about to be taken. */
    RED(0xE61C45, 0xD91002),
    /** The other player's move. */
    BLUE(0x2544F9, 0x221CE6),
    /** The board asks, or warns. */
    AMBER(0xFFAC11, 0xFFF404),
    /** Teleport. */
    VIOLET(0x7717E6, 0xA200CC),
    /** Teleport with check: between violet and red, as its meaning is. */
    PINK(0xF361CE, 0xDE7FDB);

    final int standard;
    final int colourBlind;

    Hue(int standard, int colourBlind) {
        this.standard = standard;
        this.colourBlind = colourBlind;
    }
}
