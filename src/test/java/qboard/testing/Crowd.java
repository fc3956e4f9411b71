package qboard.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import qboard.chess.Move;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.store.GameStore;
import qboard.variant.Ply;

/** Clients that say something, or nothing, and then neither read nor write. */
public final class Crowd implements AutoCloseable {
    /** Asks for the game of {@link #storeLongGame}. The headers are still open. */
    public static final String LONG_GAME = "GET /api/games/1 HTTP/1.1\r\nHost: localhost\r\n";

    private static final int PLIES = 2_000;
    private static final int RECEIVE_BUFFER_BYTES = 2_048;

    private final InetSocketAddress server;
    private final List<Socket> sockets = new ArrayList<>();

    public Crowd(String url) {
        URI uri = URI.create(url);
        server = new InetSocketAddress(uri.getHost(), uri.getPort());
    }

    /** A crowd on another host, until its standard input ends. The arguments are a URL, a count, the words and addresses. */
    public static void main(String[] args) throws IOException {
        try (Crowd crowd = new Crowd(args[0])) {
            for (int from = 3; from < args.length; from++) {
                crowd.add(Integer.parseInt(args[1]), args[from], args[2]);
            }
            System.out.println("connected");
            System.in.transferTo(OutputStream.nullOutputStream());
        }
    }

    /** Stores a seeded game of 2,000 plies as the first, and a new game after it. */
    public static void storeLongGame(Path data) throws IOException {
        Random random = new Random(1);
        Game game = Game.start(Variant.ENTANGLEMENT);
        while (game.length() < PLIES) {
            game = prolonged(game, random);
        }
        try (GameStore store = new GameStore(data)) {
            store.save(GameRecord.of(game));
        }
        try (GameStore store = new GameStore(data)) {
            store.save(GameRecord.of(Game.start(Variant.CAT)));
        }
    }

    /** Spends a capture or a pawn's move only when the fifty-move rule is near. */
    private static Game prolonged(Game game, Random random) {
        List<Move> moves = new ArrayList<>(game.state().legalMoves());
        Collections.shuffle(moves, random);
        boolean near = game.state().quietPlies() > 80;
        Game any = null;
        for (Move move : moves) {
            Game next = game.play(new Ply.Played(move));
            if (next.ending().isEmpty()) {
                any = next;
                if ((next.state().quietPlies() == 0) == near) {
                    break;
                }
            }
        }
        return any;
    }

    /** So many clients connect from this address of ours and send these words. Returns their sockets. */
    public List<Socket> add(int count, String from, String words) {
        int first = sockets.size();
        try {
            for (int client = 0; client < count; client++) {
                Socket socket = new Socket();
                sockets.add(socket);
                socket.setReceiveBufferSize(RECEIVE_BUFFER_BYTES);
                socket.setSoTimeout((int) Await.PATIENCE_S * 1_000);
                socket.bind(new InetSocketAddress(from, 0));
                socket.connect(server);
                socket.getOutputStream().write(words.getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.copyOf(sockets.subList(first, sockets.size()));
    }

    @Override
    public void close() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
