package qboard.wall;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.remote.Channel;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.Message;
import qboard.text.Words;

/** Brings what boards say into the {@link Hall}. What it cannot take changes nothing, and is logged once. */
final class Intake implements Channel.Listener {
    private static final Logger LOG = LoggerFactory.getLogger(Intake.class);

    /** Of past games that wait to be checked. Past it the broker waits. */
    private static final int MAX_BACKLOG_BYTES = 16 << 20;

    private static final int LEAST_BYTES = 256;

    /** It is for a later qboard. */
    private static final class Newer extends InputException {
        private static final long serialVersionUID = 1L;

        Newer() {
            super("it is of a later version than " + Topics.VERSION, "upgrade the wall");
        }
    }

    private record Run(Told told, String sides) {
        static Run read(JsonNode json, Instant sent) {
            String sides = Fields.text(json, "sides", TossCount.MAX);
            Fields.require(sides.chars().allMatch(side -> side == 'H' || side == 'T'), "sides", "H and T");
            return new Run(Told.read(json, sent), sides);
        }
    }

    private final Hall hall;
    private final Executor background;
    private final Semaphore backlog = new Semaphore(MAX_BACKLOG_BYTES);

    /** A day's games take a while to check, and are left to {@code background} so that no move waits for them. */
    Intake(Hall hall, Executor background) {
        this.hall = hall;
        this.background = background;
    }

    @Override
    public void trouble(Message why) {
        hall.connected(why.equals(Message.NONE));
        if (why.equals(Message.NONE)) {
            LOG.info("The broker answers");
        } else {
            LOG.warn("No board is heard, and it is tried again: {}", why);
        }
    }

    @Override
    public void heard(Channel.Heard message) {
        Matcher topic = Topics.OF_A_BOARD.matcher(message.topic());
        if (!topic.matches()) {
            return;
        }
        String board = topic.group(2);
        // No clock of a board's is trusted: the broker says how long it has kept the message.
        Instant sent = hall.now().minus(waited(message));
        if (Integer.parseInt(topic.group(1)) > Topics.VERSION) {
            take(message, () -> {
                throw new Newer();
            });
        } else if (topic.group(3).equals(Topics.ONLINE)) {
            take(message, () -> online(board, message));
        } else if (topic.group(3).equals(Topics.NOW)) {
            take(message, () -> now(board, json(message), sent, message.live()));
        } else if (topic.group(3).equals(Topics.DAY)) {
            int bytes = Math.max(LEAST_BYTES, message.payload().length);
            backlog.acquireUninterruptibly(bytes);
            background.execute(() -> {
                backlog.release(bytes);
                take(message, () -> day(json(message), sent));
            });
        }
    }

    private static Duration waited(Channel.Heard message) {
        return message.left()
                .filter(left -> !message.live() && left.compareTo(Topics.MEMORY) <= 0)
                .map(Topics.MEMORY::minus)
                .orElse(Duration.ZERO);
    }

    /** An empty message is how a topic is cleared. */
    private void take(Channel.Heard message, Runnable reading) {
        try {
            if (message.payload().length > 0 || message.topic().endsWith("/" + Topics.ONLINE)) {
                reading.run();
            }
            hall.fault(message.topic(), null);
        } catch (InputException e) {
            Hall.Fault fault = e instanceof Newer
                    ? Hall.Fault.NEWER
                    : e instanceof Hall.Full ? Hall.Fault.FULL : Hall.Fault.UNREADABLE;
            if (hall.fault(message.topic(), message.payload().length > 0 ? fault : null)) {
                LOG.warn("{} is passed over: {}", Words.quoted(message.topic()), e.getMessage());
            }
        }
    }

    private static JsonNode json(Channel.Heard message) {
        if (message.payload().length > Topics.MAX_BYTES) {
            throw new InputException("a message may have " + (Topics.MAX_BYTES >> 10) + " KiB");
        }
        try {
            JsonNode json = Json.read(message.payload());
            int version = Fields.count(json, "version");
            if (version > Topics.VERSION) {
                throw new Newer();
            }
            return json;
        } catch (IOException e) {
            throw new InputException("it is not JSON", e);
        }
    }

    private void online(String board, Channel.Heard message) {
        if (message.payload().length == 0) {
            hall.absent(board);
        } else {
            hall.present(
                    board,
                    message.left()
                            .filter(left -> left.compareTo(Topics.PRESENCE) < 0)
                            .orElse(Topics.PRESENCE));
        }
    }

    private void now(String board, JsonNode json, Instant sent, boolean live) {
        Told told = Told.read(json.path("game"), sent);
        Report before = hall.report(board);
        // A broker that comes back from its disk may have an older message than the last that we heard.
        if (!live && before != null && isBehind(told, before.told())) {
            return;
        }
        Report report = Report.read(json, told, before);
        Run run = Run.read(json.path("tosses"), sent);
        ListedGame game = new ListedGame(told, json.path("game"), report.players());
        hall.show(board, report, sent);
        if (before != null && !before.told().id().equals(told.id())) {
            background.execute(() -> hall.listed(before.told().id()).ifPresent(ListedGame::pgn));
        }
        if (hall.keepIfToday(told) && told.revision() > 0) {
            hall.list(game, told.at(), live);
        }
        count(run);
    }

    private static boolean isBehind(Told told, Told known) {
        return told.id().equals(known.id()) && told.revision() < known.revision();
    }

    /** One entry that cannot be taken keeps no other out. */
    private void day(JsonNode json, Instant sent) {
        InputException fault = null;
        for (JsonNode run : Fields.list(json, "tosses", Journal.MAX_PAST)) {
            fault = attempt(() -> count(Run.read(run, sent)), fault);
        }
        for (JsonNode game : Fields.list(json, "games", Journal.MAX_PAST)) {
            fault = attempt(() -> pastGame(game, sent), fault);
        }
        if (fault != null) {
            throw fault;
        }
    }

    private static @Nullable InputException attempt(Runnable taking, @Nullable InputException earlier) {
        try {
            taking.run();
            return earlier;
        } catch (InputException e) {
            return earlier == null ? e : earlier;
        }
    }

    private void count(Run run) {
        if (hall.keepIfToday(run.told)) {
            hall.count(run.told, run.sides);
        }
    }

    private void pastGame(JsonNode json, Instant sent) {
        Told told = Told.read(json, sent);
        Optional<ListedGame> known = hall.listed(told.id());
        if (known.filter(game -> isBehind(told, game.told())).isEmpty() && hall.keepIfToday(told)) {
            ListedGame game = known.filter(listed -> listed.told().revision() == told.revision())
                    .orElseGet(() -> new ListedGame(told, json, GameText.read(json, null)));
            game.pgn();
            hall.list(game, told.at(), false);
        }
    }
}
