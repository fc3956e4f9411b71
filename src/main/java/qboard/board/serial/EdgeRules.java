package qboard.board.serial;

import static qboard.board.serial.Probe.require;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import qboard.board.serial.BoardMessage.Change;
import qboard.board.serial.BoardMessage.Edges;
import qboard.board.serial.BoardMessage.Inputs;
import qboard.board.serial.BoardMessage.Status;
import qboard.board.serial.BoardMessage.Welcome;
import qboard.board.serial.HostMessage.Ack;

/** The rules about edges. They follow one session, in which somebody has to move a piece, so each leans on the last. */
final class EdgeRules {
    private static final int PING_EVERY_MS = 200;

    /** Far more than a queue holds, so that a sensor which never rests cannot keep the test going. */
    private static final int MOST_BATCHES = 200;

    private final Duration patience;
    private final Runnable askForLift;
    private final List<Change> changes = new ArrayList<>();
    private Inputs inputs = new Inputs(0, false);
    private int openedAtMs;

    EdgeRules(Duration patience, Runnable askForLift) {
        this.patience = patience;
        this.askForLift = askForLift;
    }

    List<Rule> all() {
        return List.of(
                new Rule("edges", "Send EDGES when an input changes, numbered from 0 in each session.", this::edges),
                new Rule(
                        "resend",
                        "Send the oldest edges again until they are acknowledged.",
                        probe -> requireKept(probe, "The edges were not sent again.")),
                new Rule("wild-ack", "Ignore an ACK that goes beyond what has been sent.", EdgeRules::wildAck),
                new Rule(
                        "edges-kept",
                        "After 2 s without the host, stop sending EDGES, and keep them for its return.",
                        EdgeRules::kept),
                new Rule("ack", "Forget the edges that are acknowledged, and go on with the next.", this::ack),
                new Rule("edge-sum", "Let the edges lead from the inputs in WELCOME to those in STATUS.", this::sum),
                new Rule(
                        "edge-time",
                        "Stamp each edge with the time of its scan, on the clock of WELCOME and STATUS.",
                        this::times));
    }

    private void edges(Probe probe) {
        if (patience.isZero()) {
            throw new Rule.Untried("somebody has to move a piece");
        }
        Welcome welcome = probe.open();
        inputs = welcome.inputs();
        openedAtMs = welcome.atMs();
        askForLift.run();
        for (long end = Probe.nowMs() + patience.toMillis(); Probe.nowMs() < end; ) {
            Optional<Edges> edges = probe.await(Edges.class, any -> true, PING_EVERY_MS);
            if (edges.isEmpty()) {
                // An answer that is not waited for, since the wait could pass over the only EDGES.
                probe.send(new HostMessage.Ping(Requests.NO_TAG));
            } else {
                require(edges.get().first() == 0, "The first edge of the session is not number 0.");
                return;
            }
        }
        Status status = probe.ping();
        if (status.nextEdge() == 0 && status.inputs().equals(inputs)) {
            throw new Rule.Untried("no input changed in " + patience.toSeconds() + " s");
        }
        requireKept(probe, "STATUS shows a change, and no EDGES came.");
    }

    private static void requireKept(Probe probe, String otherwise) {
        probe.ping();
        require(
                probe.await(Edges.class, any -> true)
                        .filter(edges -> edges.first() == 0)
                        .isPresent(),
                otherwise);
    }

    private static void wildAck(Probe probe) {
        probe.send(new Ack(1000));
        requireKept(probe, "Edges that were never acknowledged are gone.");
    }

    private static void kept(Probe probe) {
        require(!SessionRules.keepSilent(probe).edges(), "EDGES went on coming.");
        requireKept(probe, "The edges from before the silence are gone.");
    }

    private void ack(Probe probe) {
        catchUp(probe);
        require(
                probe.await(Edges.class, edges -> edges.first() < changes.size(), PING_EVERY_MS)
                        .isEmpty(),
                "Edges that were acknowledged came again.");
    }

    /** Takes and acknowledges edges until a status says that there are no more. */
    private Status catchUp(Probe probe) {
        for (int batch = 0; batch < MOST_BATCHES; batch++) {
            Status status = probe.ping();
            if (status.nextEdge() <= changes.size() && !changes.isEmpty()) {
                return status;
            }
            Edges edges = probe.await(Edges.class, next -> next.first() == changes.size())
                    .orElseThrow(
                            () -> new Probe.Breach("No EDGES that begins with number " + changes.size() + " came."));
            changes.addAll(edges.changes());
            probe.send(new Ack(changes.size()));
        }
        throw new Rule.Untried("the inputs never rest");
    }

    private void sum(Probe probe) {
        Status status = catchUp(probe);
        Inputs sum = inputs;
        for (Change change : changes) {
            require(!sum.after(change).equals(sum), "The edge " + change + " changes nothing.");
            sum = sum.after(change);
        }
        require(
                status.nextEdge() == changes.size() && status.inputs().equals(sum),
                "There were " + changes.size() + " edges, and they add up to " + sum + ".");
    }

    private void times(Probe probe) {
        int nowMs = probe.ping().atMs();
        int beforeMs = openedAtMs;
        for (Change change : changes) {
            require(
                    change.atMs() - beforeMs >= 0 && nowMs - change.atMs() >= 0,
                    "The edge " + change + " should lie between " + Integer.toUnsignedString(beforeMs)
                            + " and the time of this STATUS.");
            beforeMs = change.atMs();
        }
    }
}
