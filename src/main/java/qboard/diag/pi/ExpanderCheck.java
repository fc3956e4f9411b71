package qboard.diag.pi;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import qboard.board.pi.PiDevice;
import qboard.board.virtual.Fault;
import qboard.board.virtual.Fault.Kind;
import qboard.board.virtual.VirtualDevice;
import qboard.chess.Squares;
import qboard.diag.bench.Bench;
import qboard.diag.report.Finding;
import qboard.text.InputException;
import qboard.text.Words;

/** Finds the expanders that do not answer, and has the bench go on without them. */
public final class ExpanderCheck {
    private ExpanderCheck() {}

    public static List<Finding> run(Bench bench) {
        List<Integer> wanted = bench.parts().pi().addresses();
        List<Integer> answering;
        try {
            answering = bench.device() instanceof PiDevice pi
                    ? pi.answeringExpanders()
                    : ((VirtualDevice) bench.device()).answeringExpanders(wanted);
        } catch (InputException busOutOfReach) {
            // The link's own complaint says the same.
            return List.of();
        }
        List<Integer> silent =
                wanted.stream().filter(address -> !answering.contains(address)).toList();
        if (!silent.isEmpty() && silent.size() < wanted.size()) {
            passOver(bench, silent);
        }
        return compare(wanted, answering, bench.parts().ours());
    }

    private static void passOver(Bench bench, List<Integer> addresses) {
        long unread = Squares.setOf(IntStream.range(0, Squares.COUNT)
                .filter(sensor -> addresses.contains(
                        bench.parts().pi().expanderPin(sensor).address())));
        if (bench.device() instanceof PiDevice pi) {
            pi.passOver(addresses);
        } else if (bench.device() instanceof VirtualDevice board) {
            board.passOver(unread);
        }
        bench.goOnWithout(unread);
    }

    private static List<Finding> compare(List<Integer> wanted, List<Integer> answering, boolean ours) {
        if (answering.isEmpty()) {
            return List.of(Finding.of(
                            "dead-bus",
                            "I2C",
                            "No expander answers at all.",
                            "Check their 3.3 V and ground, and that SDA and SCL are not swapped.")
                    .measured(
                            "GPIO 2 to each leg 13, GPIO 3 to each leg 12",
                            "Power on. Legs 9, 12, 13 and 18 should all have 3.3 V."));
        }
        List<Integer> strays =
                answering.stream().filter(address -> !wanted.contains(address)).toList();
        int[] silent = IntStream.range(0, wanted.size())
                .filter(chip -> !answering.contains(wanted.get(chip)))
                .toArray();
        List<Finding> found = new ArrayList<>();
        for (int i = 0; i < silent.length; i++) {
            int address = wanted.get(silent[i]);
            String chip = ours ? new Fault(Kind.MISSING_EXPANDER, silent[i]).where() : hex(address);
            Finding missing = missing(chip, address);
            Finding misaddressed = misaddressed(chip, address, strays);
            if (strays.size() >= silent.length) {
                found.add(misaddressed);
            } else {
                // Nothing on the bus says which chip is the stray, nor whether two share an address.
                found.add(i < strays.size() ? misaddressed.or(List.of(missing)) : missing.or(List.of(misaddressed)));
            }
        }
        return found;
    }

    private static Finding missing(String chip, int address) {
        return Finding.of(
                        Words.id(Kind.MISSING_EXPANDER),
                        chip,
                        "Nothing answers at " + hex(address) + ", and no game can be played until it does.",
                        "Fit the chip with its notch the right way, and resolder these legs.")
                .measured(
                        chip,
                        "Power on. Against leg 10, legs 9 (supply), 12 (SCL), 13 (SDA) and 18 (RESET) should have 3.3 V.");
    }

    private static Finding misaddressed(String chip, int address, List<Integer> strays) {
        List<String> legs = IntStream.range(0, 3)
                .mapToObj(
                        bit -> "leg " + (15 + bit) + " (A" + bit + ") " + ((address >> bit & 1) == 0 ? "0 V" : "3.3 V"))
                .toList();
        String instead = strays.isEmpty()
                ? "The chip has another chip's address"
                : "A chip answers at "
                        + Words.list(strays.stream().map(ExpanderCheck::hex).toList(), "and");
        return Finding.of(
                        Words.id(Kind.MISADDRESSED_EXPANDER),
                        chip,
                        instead + ", and none at " + hex(address) + ".",
                        "Tie each address leg to ground or 3.3 V; none may float.")
                .measured(chip, "Power on. Against leg 10 it should read: " + Words.list(legs, "and") + ".");
    }

    private static String hex(int address) {
        return "0x" + Integer.toHexString(address);
    }
}
