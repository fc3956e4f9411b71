package qboard.remote;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.HttpStatus;
import java.net.URI;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.app.Service;
import qboard.game.GameRecord;
import qboard.game.Seat;
import qboard.game.Seats;
import qboard.referee.Input;
import qboard.referee.PeerOrder;
import qboard.referee.Request;
import qboard.referee.Sender;
import qboard.referee.View;
import qboard.table.Audience;
import qboard.table.Scene;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.Message;
import qboard.text.Words;
import qboard.threads.Threads;
import qboard.web.Refusal;

/** Runs the service's one {@link Link} on a thread of its own, which exists only while there is a link. */
final class Linking implements Audience, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Linking.class);

    /** A failed coin or disk is tried again this often. */
    private static final int RETRY_SECONDS = 5;

    private static final long ABSENT_AFTER_MS = 2_500L * Broker.REPEAT_SECONDS;

    private final Service service;
    private final Broker broker;
    private final String boardName;
    private final SecretFile file;
    private final ScheduledThreadPoolExecutor thread = new ScheduledThreadPoolExecutor(1, Threads.named("link"));
    private final AtomicBoolean due = new AtomicBoolean();
    private volatile @Nullable Link link;
    private volatile @Nullable View lastLinked;

    /** Whether a game that was resumed has no link to go on with. */
    private volatile boolean orphaned;

    private volatile ObjectNode status = Json.object().put("phase", "none");
    private volatile long heardMs = Long.MIN_VALUE / 2;
    private @Nullable Channel channel;
    private byte @Nullable [] sent;
    private @Nullable Future<?> retry;

    Linking(Service service, Broker broker, String boardName) {
        this.service = service;
        this.broker = broker;
        this.boardName = boardName;
        this.file = new SecretFile(service.folder().path().resolve("link.json"));
        thread.setKeepAliveTime(1, TimeUnit.MINUTES);
        thread.allowCoreThreadTimeOut(true);
        thread.setRemoveOnCancelPolicy(true);
    }

    void resume() {
        if (broker.settings().url().isPresent() && Files.exists(file.path())) {
            thread.execute(() -> Correspondence.resume(file).ifPresentOrElse(this::adopt, this::orphan));
        } else {
            orphaned = true;
        }
    }

    /** The table may have shown its game already. */
    private void orphan() {
        orphaned = true;
        show(service.table().scene());
    }

    /** For the operator, since it has the code. */
    ObjectNode status() {
        return status.deepCopy()
                .put("broker", broker.settings().url().map(URI::toString).orElse(null))
                .put("online", service.table().nowMs() - heardMs < ABSENT_AFTER_MS);
    }

    /** With terms, this board is the host. */
    void begin(Code code, Optional<Terms> terms) {
        if (broker.settings().url().isEmpty()) {
            throw new Refusal(
                    HttpStatus.CONFLICT, InputException.of("link.unconfigured").advice());
        }
        now(() -> {
            Link before = link;
            if (before != null && before.phase() == Link.Phase.PLAYING) {
                throw new Refusal(
                        HttpStatus.CONFLICT, InputException.of("link.busy").advice());
            }
            drop();
            fileTheGame();
            adopt(Correspondence.begin(file, code, terms));
        });
    }

    void leave() {
        now(() -> {
            drop();
            fileTheGame();
        });
    }

    /** The other board is told, and any challenge goes from the table. */
    private void drop() {
        Link leaving = link;
        if (leaving != null) {
            leaving.leave();
            work();
        }
    }

    /** As unfinished, or its clock would run on with nobody to play. */
    private void fileTheGame() {
        GameRecord game = service.table().scene().view().kept();
        if (game.ending() == null && game.seats().has(Seat.BOARD)) {
            LocalGame.at(service.table()).require(new Request.NewGame(null, null));
        }
    }

    private void now(Runnable job) {
        CompletableFuture.runAsync(job, thread).join();
    }

    private void adopt(Correspondence letters) {
        hangUp();
        Link adopted =
                new Link(letters, LocalGame.at(service.table()), service.board().coin(), boardName);
        link = adopted;
        orphaned = false;
        lastLinked = null;
        heardMs = Long.MIN_VALUE / 2;
        if (letters.hosting() && adopted.phase() == Link.Phase.WAITING) {
            adopted.introduce(service.table().scene().view());
        }
        work();
    }

    @Override
    public void show(Scene scene) {
        if (link != null) {
            Seats seats = scene.view().record().seats();
            if (scene.view().mode() == null && seats.has(Seat.BOARD)) {
                lastLinked = scene.view();
            }
            workSoon();
        } else if (orphaned) {
            explainOrphan(scene.view());
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The loop cannot wait for itself.
    private void explainOrphan(View view) {
        GameRecord game = view.record();
        if (view.mode() == null && game.seats().has(Seat.BOARD) && game.ending() == null) {
            orphaned = false;
            Message why = broker.settings().url().isPresent() ? Message.of("link.lost") : Message.of("link.unplugged");
            service.table()
                    .take(new Input.Command(new PeerOrder(PeerOrder.Verb.TROUBLE, why.text(), why))
                            .from(Sender.of(game.seats().remote().orElseThrow())));
        }
    }

    private void workSoon() {
        if (!due.getAndSet(true) && !thread.isShutdown()) {
            thread.execute(this::work);
        }
    }

    private void work() {
        due.set(false);
        Link current = link;
        if (current == null) {
            return;
        }
        try {
            current.work(lastLinked, () -> send(current));
            send(current);
            describe(current);
        } catch (RuntimeException e) {
            if (!thread.isShutdown()) {
                Threads.report(e);
            }
        }
        Optional.ofNullable(retry).ifPresent(pending -> pending.cancel(false));
        if (!current.needsBroker()) {
            hangUp();
            // Nothing is left to do once its game has gone from the table.
            link = service.table().scene().view().kept().seats().remote().isPresent() ? current : null;
        } else if (!current.trouble().equals(Message.NONE) && !thread.isShutdown()) {
            retry = thread.schedule(this::work, RETRY_SECONDS, TimeUnit.SECONDS);
        }
    }

    private void describe(Link current) {
        Correspondence letters = current.letters();
        status = Json.object()
                .put("phase", Words.id(current.phase()))
                .put("code", letters.code().toString())
                .put("hosting", letters.hosting())
                .put("terms", letters.terms().map(Terms::toString).orElse(null))
                .put("name", letters.peersName())
                .set("trouble", Json.words(current.trouble()));
    }

    private void send(Link current) {
        Correspondence letters = current.letters();
        if (channel == null && current.needsBroker()) {
            channel = broker.open(List.of(letters.envelopes().peersTopic()), listener(current));
        }
        // Until it has accepted, a board that merely entered the code must not take the seat.
        if (channel != null
                && (letters.hosting()
                        || letters.own().at(0, Statement.Verb.READY).isPresent())) {
            byte[] letter = letters.letter();
            if (!Arrays.equals(letter, sent)) {
                sent = letter;
                channel.keep(letters.envelopes().kept(), () -> letter);
            }
        }
    }

    private Channel.Listener listener(Link current) {
        return new Channel.Listener() {
            /** The broker's thread waits, so that a flood queues there and not here. */
            @Override
            public void heard(Channel.Heard message) {
                meanwhile(
                        current,
                        () -> current.letters()
                                .envelopes()
                                .open(message.payload(), current.letters().peersKey())
                                .ifPresent(letter -> {
                                    heardMs = message.live() ? service.table().nowMs() : heardMs;
                                    current.letters().take(letter);
                                    work();
                                }));
            }

            @Override
            public void trouble(Message why) {
                meanwhile(current, () -> {
                    current.brokerTrouble(why);
                    work();
                });
            }
        };
    }

    @SuppressWarnings("ReferenceEquality") // A later link may have taken its place.
    private void meanwhile(Link meant, Runnable job) {
        try {
            now(() -> {
                if (link == meant) {
                    job.run();
                }
            });
        } catch (CompletionException | RejectedExecutionException e) {
            LOG.warn("A message from the other board waits until it comes again: {}", e.getMessage());
        }
    }

    private void hangUp() {
        if (channel != null) {
            channel.close();
        }
        channel = null;
        sent = null;
    }

    @Override
    public void close() throws InterruptedException {
        if (link != null) {
            thread.execute(() -> {
                link = null;
                hangUp();
            });
        }
        thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        thread.shutdown();
        var unused = thread.awaitTermination(RETRY_SECONDS, TimeUnit.SECONDS);
    }
}
