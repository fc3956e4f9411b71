package qboard.board.serial;

import static qboard.board.serial.Probe.require;

import java.util.List;
import java.util.Optional;
import qboard.board.serial.BoardMessage.Got;
import qboard.board.serial.BoardMessage.Noise;
import qboard.board.serial.HostMessage.Draw;
import qboard.board.serial.HostMessage.Lights;

/** The rules about lights and noise. Every picture is dark, since the supply is not known. */
final class OutputRules {
    private static final int PART_LIGHTS = 16;

    /** Three parts, of which the last is short. */
    private static final int COUNT = 40;

    static final List<Rule> ALL = List.of(
            new Rule(
                    "got",
                    "Answer each part, in any order or repeated, with a GOT of all the parts held.",
                    OutputRules::got),
            new Rule("new-picture", "On a part of another picture, forget the parts held.", OutputRules::newPicture),
            new Rule(
                    "part-size",
                    "Drop a part whose size does not fit its count and number, and answer nothing.",
                    OutputRules::partSize),
            new Rule(
                    "long-picture",
                    "Take a picture of 256 lights whose parts come back to back.",
                    OutputRules::longPicture),
            new Rule("lit", "Set the flag of the picture once a whole one has come, and not before.", OutputRules::lit),
            new Rule("noise", "Answer DRAW with a NOISE that has its tag, within 500 ms.", OutputRules::noise),
            new Rule("new-draw", "Let a new DRAW replace one that is under way.", OutputRules::newDraw),
            new Rule("fresh", "Never send the same bits twice, even for a repeated DRAW.", OutputRules::fresh));

    private OutputRules() {}

    private static Lights part(int picture, int count, int part) {
        return new Lights(picture, count, part, "000000".repeat(Math.min(PART_LIGHTS, count - PART_LIGHTS * part)));
    }

    /** For the rules about sessions, which leave it to those here to judge the answer. */
    static void showPicture(Probe probe) {
        probe.send(part(1, 1, 0));
        probe.answers();
    }

    private static void requireGot(Probe probe, Lights part, int parts) {
        Got due = new Got(part.picture(), parts);
        require(probe.ask(part, Got.class, any -> true, "GOT").equals(due), "The answer should be " + due + ".");
    }

    private static void got(Probe probe) {
        requireGot(probe, part(7, COUNT, 2), 0b100);
        requireGot(probe, part(7, COUNT, 0), 0b101);
        requireGot(probe, part(7, COUNT, 0), 0b101);
        requireGot(probe, part(7, COUNT, 1), 0b111);
        requireGot(probe, part(7, COUNT, 1), 0b111);
    }

    private static void newPicture(Probe probe) {
        probe.ask(part(8, COUNT, 0), Got.class, any -> true, "GOT");
        requireGot(probe, part(9, COUNT, 1), 0b010);
    }

    private static void partSize(Probe probe) {
        probe.send(new Lights(10, COUNT, 0, "000000"));
        probe.send(new Lights(10, COUNT, 3, "000000"));
        require(probe.answers().isEmpty(), "A part of the wrong size was answered.");
    }

    /** A small buffer may lose some parts, which are then sent again, as in play. */
    private static void longPicture(Probe probe) {
        int parts = PictureSender.MAX_LIGHTS / PART_LIGHTS;
        int held = 0;
        for (int burst = 0; burst < PictureSender.QUICK_TRIES && Integer.bitCount(held) < parts; burst++) {
            for (int part = 0; part < parts; part++) {
                if ((held >> part & 1) == 0) {
                    probe.send(part(11, PictureSender.MAX_LIGHTS, part));
                }
            }
            for (BoardMessage answer : probe.answers()) {
                held = answer instanceof Got got ? got.parts() : held;
            }
        }
        require(
                Integer.bitCount(held) == parts,
                "After " + PictureSender.QUICK_TRIES + " tries it held " + Integer.bitCount(held) + " of the " + parts
                        + " parts.");
    }

    private static void lit(Probe probe) {
        boolean before = probe.ping().lit();
        probe.ask(part(12, PART_LIGHTS + 1, 1), Got.class, any -> true, "GOT");
        require(before || !probe.ping().lit(), "The flag is set while a part is missing.");
        probe.ask(part(12, PART_LIGHTS + 1, 0), Got.class, any -> true, "GOT");
        require(probe.ping().lit(), "The flag is clear after a whole picture, so the host would send it for ever.");
    }

    private static Optional<Noise> draw(Probe probe, int tag) {
        probe.send(new Draw(tag));
        return probe.await(Noise.class, noise -> noise.tag() == tag);
    }

    private static void noise(Probe probe) {
        require(draw(probe, probe.newTag()).isPresent(), "No NOISE with the tag came in time.");
    }

    private static Noise firstDraw(Probe probe) {
        return draw(probe, probe.newTag()).orElseThrow(() -> new Rule.Untried("no noise comes in time"));
    }

    private static void newDraw(Probe probe) {
        firstDraw(probe);
        probe.send(new Draw(probe.newTag()));
        require(draw(probe, probe.newTag()).isPresent(), "The second of two draws was not answered.");
    }

    private static void fresh(Probe probe) {
        Noise first = firstDraw(probe);
        if (first.bits().matches("(..)\\1*")) {
            throw new Rule.Untried("the bits are constant, as from a board with no noise source");
        }
        require(
                draw(probe, first.tag()).filter(again -> !again.equals(first)).isPresent(),
                "The repeated DRAW got no new bits.");
    }
}
