package qboard.wall;

import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import qboard.remote.Broker;
import qboard.remote.Channel.Topic;

/** Where boards and walls leave their messages. No name is part of a topic, so none can be a wildcard. */
final class Topics {
    static final int VERSION = 1;
    static final int MAX_BYTES = 512 << 10;

    /** How long a board and the broker keep what has happened. */
    static final Duration MEMORY = Duration.ofHours(24);

    /** A board that has been silent for this long is gone, though the broker may not have noticed. */
    static final Duration PRESENCE = Duration.ofSeconds(50);

    private static final Duration REPEAT = Duration.ofSeconds(Broker.REPEAT_SECONDS);

    static final Topic CLOCK = new Topic("qboard/" + VERSION + "/wall/clock", REPEAT, Optional.of(PRESENCE));

    /** Of any version, so that a wall can say that it is too old. */
    static final String BOARDS = "qboard/+/board/+/+";

    /** Its groups are the version, the board and the subject. */
    static final Pattern OF_A_BOARD = Pattern.compile("qboard/([1-9][0-9]{0,5})/board/([0-9a-z-]{1,32})/([^/]+)");

    static final String NOW = "now";
    static final String DAY = "day";
    static final String ONLINE = "online";

    private Topics() {}

    static Topic now(String board) {
        return topic(board, NOW, REPEAT, MEMORY);
    }

    static Topic day(String board) {
        return topic(board, DAY, Duration.ofMinutes(10), MEMORY);
    }

    static Topic online(String board) {
        return topic(board, ONLINE, REPEAT, PRESENCE);
    }

    private static Topic topic(String board, String subject, Duration repeat, Duration life) {
        return new Topic("qboard/" + VERSION + "/board/" + board + "/" + subject, repeat, Optional.of(life));
    }
}
