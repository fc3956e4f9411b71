package qboard.diag;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import qboard.board.Ticker;
import qboard.board.virtual.VirtualDevice;
import qboard.diag.bench.Bench;
import qboard.diag.bench.Guide;
import qboard.diag.bench.Person;
import qboard.diag.bench.SimulatedPerson;
import qboard.diag.calibration.Calibration;
import qboard.diag.host.Machine;
import qboard.diag.lights.LightCheck;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;
import qboard.diag.sensors.SensorCheck;
import qboard.diag.sensors.Watch;
import qboard.diag.serial.LinkCheck;
import qboard.text.InputException;
import qboard.threads.Threads;

/** The tests of one board. Each opens it, and turns its lights off and lets go of it however it ends. */
public final class Diagnosis {
    /** Simulated hands work this much faster than life, when someone is watching. */
    private static final int HASTE = 2;

    private final Subject subject;
    private final Terminal terminal;
    private final boolean auto;
    private final Machine machine;
    private boolean realTime;

    /** With {@code auto}, simulated hands follow the instructions, which takes a virtual board. */
    public Diagnosis(Subject subject, Terminal terminal, boolean auto) {
        this(subject, terminal, auto, Machine.system());
    }

    Diagnosis(Subject subject, Terminal terminal, boolean auto, Machine machine) {
        this.subject = subject;
        this.terminal = terminal;
        this.auto = auto;
        this.machine = machine;
        this.realTime = terminal.attended();
    }

    /** A virtual board that someone else may move must keep to the real clock, terminal or not. */
    public Diagnosis inRealTime() {
        realTime = true;
        return this;
    }

    public Report checklist() {
        return onBench(bench -> new Checklist(
                        subject,
                        machine,
                        bench,
                        auto || (terminal.attended() && !subject.equipment().isSimulated())
                                ? Optional.of(guide(bench))
                                : Optional.empty())
                .run());
    }

    public Report sensors() {
        return withConfig(connected(bench -> new Report(new SensorCheck(bench, guide(bench)).run())));
    }

    public Report lights() {
        return withConfig(connected(bench -> new Report(new LightCheck(bench, guide(bench)).run())));
    }

    /** With {@code write}, it saves without asking. */
    public Report calibrate(Path file, boolean write) {
        return connected(bench -> new Calibration(bench, guide(bench), terminal).run(file, write));
    }

    /** Where there is no screen to redraw, each edge goes to {@code edges} as a line. */
    public Report watch(long forMs, Consumer<String> edges) {
        return withConfig(connected(bench ->
                new Watch(bench, terminal, subject.config().timers().bounceMs(), edges).run(person(bench), forMs)));
    }

    public Report coin(int windows) {
        Function<Bench, Report> test = bench -> subject.coinCheck(bench.device(), windows);
        return withConfig(subject.coinNeedsLink() ? connected(test) : onBench(test));
    }

    /** Each frame goes to {@code frames} decoded, from the greeting on. */
    public Report link(int pings, Optional<Consumer<String>> frames) {
        return withConfig(onBench(bench -> {
            frames.ifPresent(lines -> LinkCheck.tap(bench, lines));
            return once(bench, () -> LinkCheck.run(bench, pings));
        }));
    }

    private Report withConfig(Report report) {
        return subject.file().problems().isEmpty() ? report : report.add(subject.configCheck());
    }

    private Report connected(Function<Bench, Report> test) {
        return onBench(bench -> once(bench, () -> test.apply(bench)));
    }

    /** Runs the test once the board is up. */
    private Report once(Bench bench, Supplier<Report> test) {
        List<Finding> obstacles = new Obstacles(subject, machine).connect(bench);
        try {
            Report report = bench.isUp() ? test.get() : new Report();
            return obstacles.isEmpty() ? report : report.add(Check.of("link", "", obstacles));
        } catch (Bench.LinkLost lost) {
            return new Report(Check.fail(
                    "link", bench.linkFault("link-lost", subject.board().toString())));
        }
    }

    private Report onBench(Function<Bench, Report> test) {
        try (Bench bench = subject.equipment().isSimulated() ? virtualBench() : realBench()) {
            bench.afterEachTick(() -> {
                terminal.sense(bench.occupied());
                if (Thread.interrupted()) {
                    throw new InputException("the test was stopped");
                }
            });
            Thread lightsOff = new Thread(bench::close, "diag-close");
            Runtime.getRuntime().addShutdownHook(lightsOff);
            try {
                return test.apply(bench);
            } finally {
                terminal.leavePage();
                Threads.forgetHook(lightsOff);
            }
        }
    }

    private Bench realBench() {
        Ticker ticker = Ticker.system();
        return new Bench(subject.device().apply(ticker), subject.parts(), subject.equipment(), ticker, () -> sleep(1));
    }

    /** Its clock moves only when the test waits, so a script has its answer at once, and always the same. */
    private Bench virtualBench() {
        AtomicLong clock = new AtomicLong();
        VirtualDevice device = (VirtualDevice) subject.device().apply(clock::get);
        return new Bench(device, subject.parts(), subject.equipment(), clock::get, () -> {
            if (realTime) {
                sleep(auto ? HASTE : 1);
            }
            clock.addAndGet(Bench.TICK_MS);
            device.poll();
        });
    }

    private static void sleep(int haste) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(Bench.TICK_MS) / haste);
    }

    private Guide guide(Bench bench) {
        return new Guide(bench, person(bench), terminal);
    }

    private Person person(Bench bench) {
        return auto
                ? new SimulatedPerson((VirtualDevice) bench.device(), bench::nowMs, terminal::typed)
                : Person.at(terminal);
    }
}
