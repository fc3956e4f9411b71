package qboard.diag.coin;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import qboard.board.DeviceException;
import qboard.board.NoiseSource;
import qboard.board.NoiseSource.Kind;
import qboard.board.SystemNoise;
import qboard.coin.Health;
import qboard.coin.NoiseCoin;
import qboard.diag.Report;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;
import qboard.text.InputException;
import qboard.text.Words;

/** Health and fairness of raw random bits, by the same tests that guard each toss. */
public final class CoinCheck {
    public static final int MOST_WINDOWS = 65_536;

    private static final String NAME = "coin";
    /** A fair source strays this far less than once in a hundred million runs. */
    private static final double MOST_DEVIATIONS = 6;
    /** A multiplier changes value about 62% of the time, and a generator 50%. */
    private static final double MULTIPLIER_CHANGES = 0.56;

    private final byte[] bits;
    private final List<Health> windows;
    private final Kind kind;
    private final boolean inSchematics;

    private CoinCheck(byte[] bits, Optional<Kind> kind, boolean inSchematics) {
        this.bits = bits;
        windows = Health.ofWindows(bits);
        this.kind = kind.orElseGet(
                () -> share(Health::transitions) > MULTIPLIER_CHANGES ? Kind.MULTIPLIER : Kind.FULL_ENTROPY);
        this.inSchematics = inSchematics;
    }

    /** With no source, the system's generator is put to the same tests. */
    public static Report of(Optional<NoiseSource> raw, int windows) {
        NoiseSource source = raw.orElseGet(SystemNoise::new);
        ByteArrayOutputStream bits = new ByteArrayOutputStream();
        try {
            for (int window = 0; window < windows; window++) {
                bits.writeBytes(source.draw(Health.WINDOW_BYTES));
            }
        } catch (IOException e) {
            DeviceException why = DeviceException.of(e);
            return new Report(Check.fail(NAME, Finding.ofClauses(NAME, "disconnected", why.problem(), why.remedy())));
        }
        return new CoinCheck(bits.toByteArray(), Optional.of(source.kind()), source.inSchematics())
                .report(source.name());
    }

    public static Report withoutSource() {
        return new Report(Check.fail(NAME, Finding.of(NAME, "absent", "This board has no noise source.", elsewhere())));
    }

    /** With no kind given, the bits are judged as the kind that they resemble. */
    public static Report of(Path file, Optional<Kind> kind) {
        byte[] bits = BitFile.read(file, MOST_WINDOWS * Health.WINDOW_BYTES);
        if (bits.length < Health.WINDOW_BYTES) {
            throw new InputException(file + ": it holds fewer than " + Health.WINDOW_BITS + " bits", "record more");
        }
        return new CoinCheck(bits, kind, false).report(file.toString());
    }

    private Report report(String source) {
        List<Health.Fault> failures =
                windows.stream().flatMap(window -> window.fault(kind).stream()).toList();
        long heads = IntStream.range(0, windows.size())
                .filter(window -> NoiseCoin.heads(window(window)))
                .count();
        int longestRun = windows.stream().mapToInt(Health::longestRun).max().orElseThrow();
        String kindName = kind == Kind.MULTIPLIER ? "multiplier" : "generator";
        Report report = new Report(Check.of(
                NAME,
                windows.size() + " windows of healthy bits from " + source,
                fault(failures, heads).stream().toList()));
        report.figures()
                .putObject("coin")
                .put("source", source)
                .put("kind", kindName)
                .put("windows", windows.size())
                .put("failed", failures.size())
                .put("ones", share(Health::ones))
                .put("transitions", share(Health::transitions))
                .put("longestRun", longestRun)
                .put("heads", heads);
        return report.note(List.of(
                "Source        " + Words.printable(source) + ", judged as a " + kindName,
                "Windows       " + windows.size() + " of " + Health.WINDOW_BITS + " bits; " + failures.size()
                        + " failed a health test",
                String.format(Locale.ROOT, "Ones          %.2f%%", 100 * share(Health::ones)),
                String.format(
                        Locale.ROOT,
                        "Transitions   %.2f%% (healthy: about %d%%)",
                        100 * share(Health::transitions),
                        kind == Kind.MULTIPLIER ? 62 : 50),
                "Longest run   " + longestRun + " (fails at "
                        + Health.Cutoffs.of(kind).run() + ")",
                String.format(
                        Locale.ROOT,
                        "Tosses        %d heads, %d tails: %.1f standard deviations from even",
                        heads,
                        windows.size() - heads,
                        deviations((double) heads / windows.size(), windows.size()))));
    }

    private Optional<Finding> fault(List<Health.Fault> failures, long heads) {
        // A healthy generator fails one window in a million, so a lone failure among many accuses nobody.
        if (failures.size() > windows.size() / 50) {
            return Optional.of(finding(Collections.max(
                    failures,
                    Comparator.comparing(failures.stream()
                            .collect(Collectors.groupingBy(fault -> fault, Collectors.counting()))::get))));
        }
        if (kind == Kind.FULL_ENTROPY && deviations(share(Health::ones), 8L * bits.length) > MOST_DEVIATIONS) {
            return Optional.of(finding(Health.Fault.BIASED));
        }
        long distinct = IntStream.range(0, windows.size())
                .mapToObj(window -> java.nio.ByteBuffer.wrap(window(window)))
                .distinct()
                .count();
        if (distinct < windows.size()) {
            return Optional.of(Finding.of(
                    NAME, "replayed", "The source gives the same window of bits more than once.", elsewhere()));
        }
        return deviations((double) heads / windows.size(), windows.size()) > MOST_DEVIATIONS
                ? Optional.of(Finding.of(NAME, "unfair", "The tosses are too far from even.", elsewhere()))
                : Optional.empty();
    }

    private Finding finding(Health.Fault fault) {
        String cause = "The source is unsound: " + fault.description() + ".";
        if (!inSchematics) {
            return Finding.of(NAME, Words.id(fault), cause, elsewhere());
        }
        Finding finding = Finding.of(
                NAME, Words.id(fault), cause, "Resolder these parts, check their values, and wash off the flux.");
        return switch (fault) {
            case STUCK ->
                finding.measured(
                                "U3, U4, U5, R31, R32",
                                "Power on. U5 pins 2 and 6 should be at half of the supply on pin 8.")
                        .or(List.of(Finding.of(
                                        NAME,
                                        "disconnected",
                                        "The circuit is not fitted, or its outputs do not reach the Nano.",
                                        "Mend the wires. " + elsewhere())
                                .measured(
                                        "U5, Nano A5 and D12",
                                        "Power off. U5 pin 1 to A5, and pin 7 to D12, should read under 1 ohm.")));
            case ALTERNATING, CYCLING ->
                finding.measured(
                        "U3, C11, C21, Nano A3 and A4",
                        "Power off. A3 to U3 pin 13, and A4 to U3 pin 5, should read under 1 ohm: each stage needs its clock.");
            case BIASED, REPETITION, SLUGGISH ->
                finding.measured(
                        "R31, R32, R14, R15, R24, R25",
                        "Power on. U5 pin 2 should be at half of the supply. R14 and R24 are 10k; R15 and R25 are 9.1k.");
        };
    }

    private static String elsewhere() {
        return "Choose another source under [coin]; see docs/coin.md.";
    }

    private byte[] window(int index) {
        return Arrays.copyOfRange(bits, index * Health.WINDOW_BYTES, (index + 1) * Health.WINDOW_BYTES);
    }

    private double share(java.util.function.ToIntFunction<Health> count) {
        return windows.stream().mapToInt(count).average().orElseThrow() / Health.WINDOW_BITS;
    }

    private static double deviations(double share, long trials) {
        return Math.abs(2 * share - 1) * Math.sqrt((double) trials);
    }
}
