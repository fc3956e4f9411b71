package qboard.board.bought;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.board.BoardEvent;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.hands.Question;
import qboard.referee.Input;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.referee.Wish;
import qboard.testing.Needs;
import qboard.testing.RunningService;
import qboard.text.Words;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** Scans of pieces, read by a real referee. No capture here ever shows an empty square. */
class EvidenceTest {
    private static final Placement START = Pieces.of(Pieces.START);

    private long nowMs;
    private Referee referee;
    private Events events;
    private Evidence evidence;

    /** Scans, 100 ms apart, have commas between them; a number repeats the last, and {@code !} is a press. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a push, of two possible     | classic | e2e4 d7d5 a2a3 f7f5 | e4,5,f5P               | e4f5
            a capture in one scan       | classic | e2e4 d7d5 a2a3 f7f5 | e4 d5P                 | e4d5
            and the recapture too       | classic | e2e4 d7d5           | e4 d8 d5q              | e4d5 d8d5
            two moves in one scan       | classic | e2e4                | e7 e5p g1 f3N          | e7e5 g1f3
            after a piece was put back  | classic | e2e4                | a7,5,a7p,e7 e5p g1 f3N | e7e5 g1f3
            a landing and a whole reply | classic |                     | e2,5,e4P d7 d5p        | e2e4 d7d5
            tokens that could cross     | entanglement |                | a2 a4P a7 a5p          | a2a4 a7a5
            a rook that is a token      | entanglement | a2a4 h7h5 a4a5 | h8 h6r,5,a1 a4R        | h8h6 a1a4
            castling and a reply        | classic | e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 | e1 h1 g1K f1R g8 f6n | e1g1 g8f6
            en passant in one scan      | classic | e2e4 a7a6 e4e5 d7d5 | e5 d5 d6P              | e5d6
            a target that flickers      | classic | e2e4 d7d5 a2a3 f7f5 | e4,5,d5,1,d5p,9,f5P    | e4f5
            a target misread as its own | classic | e2e4 d7d5 a2a3 f7f5 | e4,5,d5b,d5p,9,f5P     | e4f5
            a capture that promotes     | classic | a2a4 b7b5 a4b5 h7h6 b5b6 h6h5 b6c7 h5h4 | c7 b8Q | c7b8q
            the pawn, then its queen    | classic | a2a4 b7b5 a4b5 h7h6 b5b6 h6h5 b6c7 h5h4 | c7 b8P,9,b8Q,9,g7 g6p | c7b8q g7g6
            a knight needs the presses  | classic | a2a4 b7b5 a4b5 h7h6 b5b6 h6h5 b6c7 h5h4 | c7 b8N,9,!,5,!,5,! | c7b8n
            a declaration and a push    | cat     | e2e4 d7d5 a2a3 f7f5 | e4,5,f5,5,f5p,!,5,f5P  | e4f5
            a capture from habit        | cat     | e2e4 d7d5 a2a3 f7f5 | e4 f5P,20              |
            is tossed for by a press    | cat     | e2e4 d7d5 a2a3 f7f5 | e4 f5P,20,!            | e4f5
            """)
    void scenes(String name, String variant, String before, String scans, String moves) {
        Game game = Game.start(Variant.parse(variant));
        Placement pieces = START;
        begin(game, pieces);
        for (String move : Words.split(before == null ? "" : before)) {
            pieces = after(pieces, game, game.play(move));
            game = game.play(move);
            scan(pieces, 10);
        }
        for (String step : scans.split(",", -1)) {
            if (step.equals("!")) {
                events.press();
            } else if (step.matches("\\d+")) {
                scan(pieces, Integer.parseInt(step));
            } else {
                pieces = Pieces.with(pieces, step);
                scan(pieces, 1);
            }
        }
        scan(pieces, 50);

        assertThat(recorded()).isEqualTo(game.play(moves == null ? "" : moves).moves());
        assertThat(referee.view().hands().question()).isEqualTo(Question.NONE);
    }

    @Test
    void aCaptureThatWasMadeWhileTheBoardWasUnpluggedIsRead() {
        Game game = Game.start(Variant.CLASSIC).play("e2e4 d7d5 a2a3 f7f5");
        Placement pieces = Pieces.with(START, "e2 e4P d7 d5p a2 a3P f7 f5p");
        begin(game, pieces);

        evidence.resume(Pieces.with(pieces, "e4 f5P"));

        assertThat(recorded()).endsWith("e4f5");
    }

    /** The order of events is that of a DGT and a Chessnut board; occupancy alone cannot tell these games to the end. */
    @ParameterizedTest
    @CsvSource({"41, 100", "100, 300", "250, 400"})
    void recordedGames(int scanMs, int flickerMs) throws IOException {
        List<JsonNode> cases = Files.readAllLines(Needs.shared("cases/recordings.jsonl")).stream()
                .map(RunningService::json)
                .filter(recording -> recording.get("name").asText().endsWith("pushes 100 ms"))
                .toList();
        assertThat(cases).hasSize(4);
        for (JsonNode recording : cases) {
            Game game = Game.start(Variant.CLASSIC).play(recording.get("then").asText());

            play(game, pieceByPiece(recording.get("events").asText(), game), scanMs, flickerMs, new Random(1), 0);

            assertThat(recorded()).as(recording.get("name").asText()).isEqualTo(game.moves());
        }
    }

    /** Blitz, in which a scan often shows a whole move, and one scan in ten loses a piece. */
    @ParameterizedTest
    @CsvSource({"classic, 100, 300", "classic, 250, 400", "entanglement, 100, 300", "entanglement, 250, 400"})
    void randomGames(String variant, int scanMs, int flickerMs) {
        List<Integer> misread = new ArrayList<>();
        for (int seed = 0; seed < Integer.getInteger("games", 4); seed++) {
            Random random = new Random(seed);
            Game game = Game.start(Variant.parse(variant));
            NavigableMap<Long, Placement> times = new TreeMap<>(Map.of(0L, START));
            while (game.length() < 60 && game.ending().isEmpty()) {
                List<Move> moves = game.state().legalMoves().stream()
                        .filter(move -> move.promotion() == null || move.promotion() == Kind.QUEEN)
                        .toList();
                Move move = moves.get(random.nextInt(moves.size()));
                Placement before = times.lastEntry().getValue();
                times.put(times.lastKey() + random.nextInt(100, 1_000), Pieces.with(before, Squares.name(move.from())));
                Game next = game.play(new Ply.Played(move));
                times.put(times.lastKey() + random.nextInt(100, 600), after(before, game, next));
                game = next;
            }

            play(game, times, scanMs, flickerMs, random, 0.1);

            if (!recorded().equals(game.moves())) {
                misread.add(seed);
            }
        }
        assertThat(misread).isEmpty();
    }

    /** A recording names no pieces, so each landing is given the one that the game says; a push leaves no gap. */
    private static NavigableMap<Long, Placement> pieceByPiece(String recording, Game game) {
        NavigableMap<Long, Placement> times = new TreeMap<>(Map.of(0L, START));
        Map<Integer, Piece> pieces = new HashMap<>(START.pieces());
        Placement settled = START;
        Piece inHand = null;
        int ply = 0;
        long atMs = 0;
        for (String word : Words.split(recording.replaceAll("-(\\w\\d) 100 \\+\\1", "+$1"))) {
            if (word.matches("\\d+")) {
                atMs += Integer.parseInt(word);
                continue;
            }
            int square = Squares.parse(word.substring(1));
            Placement goal = ply == game.length() ? settled : after(settled, game.upTo(ply), game.upTo(ply + 1));
            Piece taken = pieces.remove(square);
            if (word.startsWith("+")) {
                pieces.put(
                        square,
                        goal.on(square) != null && !goal.equals(settled) && isUp(goal.on(square), pieces, goal)
                                ? goal.on(square)
                                : inHand);
            }
            inHand = taken == null ? inHand : taken;
            times.put(atMs, new Placement(Map.copyOf(pieces)));
            if (ply < game.length() && pieces.equals(goal.pieces())) {
                settled = goal;
                ply++;
            }
        }
        assertThat(ply).as("plies followed").isEqualTo(game.length());
        return times;
    }

    private static boolean isUp(Piece piece, Map<Integer, Piece> pieces, Placement goal) {
        return Long.bitCount(new Placement(pieces).like(piece)) < Long.bitCount(goal.like(piece));
    }

    /** Moves the pieces as hands would, leaving a promoted pawn a pawn. */
    private static Placement after(Placement pieces, Game before, Game after) {
        Move move = after.lastPly().orElseThrow().attempted().orElseThrow();
        GameState state = before.state();
        long occupied = after.state().occupied();
        int rook = Squares.first(state.occupied() & ~occupied & ~move.squares());
        return Placement.of(square -> !Squares.has(occupied, square)
                ? null
                : pieces.on(square == move.to() ? move.from() : Squares.has(state.occupied(), square) ? square : rook));
    }

    private void play(
            Game game, NavigableMap<Long, Placement> times, int scanMs, int flickerMs, Random random, double losses) {
        begin(game.upTo(0), START);
        for (; nowMs < times.lastKey() + 5_000; nowMs += scanMs) {
            Placement pieces = times.floorEntry(nowMs).getValue();
            int[] squares = Squares.each(pieces.occupied());
            boolean loses = random.nextDouble() < losses;
            evidence.take(
                    loses ? Pieces.with(pieces, Squares.name(squares[random.nextInt(squares.length)])) : pieces,
                    flickerMs);
            referee.advanceTo(nowMs);
        }
    }

    private void begin(Game game, Placement pieces) {
        nowMs = 0;
        referee = new Referee(GameRecord.of(game), Settings.DEFAULT);
        events = new Events(() -> nowMs, this::give);
        evidence = new Evidence(events);
        evidence.resume(pieces);
    }

    private void scan(Placement pieces, int times) {
        for (int i = 0; i < times; i++) {
            nowMs += 100;
            evidence.take(pieces, new Chessnut().flickerMs());
            referee.advanceTo(nowMs);
        }
    }

    private void give(BoardEvent event) {
        referee.take(
                event.atMs(),
                event instanceof BoardEvent.Edge edge
                        ? new Input.Edge(edge.sensor(), edge.occupied())
                        : event instanceof BoardEvent.Button button
                                ? new Input.Button(button.down())
                                : new Input.Snapshot(((BoardEvent.Snapshot) event).occupied()));
        if (referee.view().wish() instanceof Wish.Toss) {
            referee.take(event.atMs(), new Input.Tossed(true, "test"));
        }
    }

    private List<String> recorded() {
        return referee.view().record().game().moves();
    }
}
