package qboard.wall;

import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import qboard.board.Ticker;
import qboard.config.BrokerSettings;
import qboard.config.WebSettings;
import qboard.referee.Settings;
import qboard.remote.Broker;
import qboard.remote.Channel;
import qboard.text.LanguageFolder;
import qboard.threads.Threads;
import qboard.web.WallServer;

/** Listens to every board on a broker, and serves them as one page. It stores nothing: the boards tell it all again. */
public final class Wall implements AutoCloseable {
    private final ScheduledThreadPoolExecutor background =
            new ScheduledThreadPoolExecutor(1, Threads.named("wall"), new ThreadPoolExecutor.DiscardPolicy());
    private final WallServer server;
    private final Channel boards;
    private final Channel time;

    /** Starts serving, whether or not the broker is in reach. The settings must have a URL. */
    @SuppressWarnings("FutureReturnValueIgnored") // It ends with the wall.
    public Wall(BrokerSettings settings, WebSettings web, LanguageFolder languages, Settings looks) {
        Clock clock = Clock.system(ZoneId.systemDefault());
        Hall hall = new Hall(clock, Ticker.system());
        server = new WallServer(hall, web.listen(), web.port(), languages, looks);
        Broker broker = new Broker(settings);
        boards = broker.open(List.of(Topics.BOARDS), new Intake(hall, work -> background.execute(reported(work))));
        // On a channel of its own, since a wall whose login may only read is still a wall.
        time = broker.open(List.of(), Channel.Listener.DEAF);
        time.keep(
                Topics.CLOCK,
                () -> Long.toString(clock.instant().getEpochSecond()).getBytes(StandardCharsets.UTF_8));
        background.scheduleWithFixedDelay(reported(hall::passTime), 1, 1, TimeUnit.SECONDS);
    }

    private static Runnable reported(Runnable work) {
        return () -> {
            try {
                work.run();
            } catch (RuntimeException e) {
                Threads.report(e);
            }
        };
    }

    /** The page's address, for a browser on this machine. */
    public String url() {
        return server.url();
    }

    @Override
    public void close() {
        boards.close();
        time.close();
        background.shutdownNow();
        server.close();
    }
}
