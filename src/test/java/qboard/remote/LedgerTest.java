package qboard.remote;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.game.Ending;
import qboard.game.Toss;
import qboard.game.Variant;
import qboard.text.Words;
import qboard.variant.GameState;

class LedgerTest {
    private static final Share WHITE = new Share(Side.WHITE, 3, true, "system", "a".repeat(32));
    private static final Share BLACK = new Share(Side.BLACK, 3, false, "system", "b".repeat(32));
    private static final String ATTEMPT = "1 move e2e4;3 move e4d5;3 commit " + WHITE.commitment();
    private static final String COMMITTED = "2 move d7d5;3 commit " + BLACK.commitment();

    @TempDir
    Path folder;

    private static Ledger ledger(String white, String black) {
        return new Ledger(Variant.CAT, said(white), said(black));
    }

    private static Said said(String log) {
        return new Said(Stream.of(log.split(";", -1))
                .filter(line -> !line.isEmpty())
                .map(Statement::parse)
                .toList());
    }

    @Test
    void aTossIsTheXorOfTwoBitsAndItsRecordChecksOut() {
        assertThat(ledger(ATTEMPT + ";3 reveal " + WHITE, COMMITTED).attempt()).hasToString("e4d5");
        Toss toss = ledger(ATTEMPT + ";3 reveal " + WHITE, COMMITTED + ";3 reveal " + BLACK)
                .tosses()
                .get(0);
        assertThat(toss.heads()).isTrue();
        // From: printf %s white-3-1-system-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa | sha256sum
        assertThat(toss.source())
                .contains("white-3-1-system-" + "a".repeat(32)
                        + " 382a5a036447cf1abf4c61cc49b03f0d78c5fbc47d68774ab60a2824c974fa2a");
        Share one = new Share(Side.BLACK, 3, true, "system", "b".repeat(32));
        assertThat(ledger(
                                ATTEMPT + ";3 reveal " + WHITE,
                                "2 move d7d5;3 commit " + one.commitment() + ";3 reveal " + one)
                        .owed())
                .hasToString("e4d5");
    }

    @Test
    void noBitButTheCommittedOneWillDo() {
        Share flipped = new Share(Side.BLACK, 3, true, "system", BLACK.nonce());
        for (String black : List.of(
                COMMITTED + ";3 reveal " + flipped,
                COMMITTED + ";3 commit " + flipped.commitment() + ";3 reveal " + flipped,
                "2 move d7d5;3 commit " + WHITE.commitment() + ";3 reveal " + WHITE,
                "2 move d7d5;3 reveal " + BLACK)) {
            Ledger ledger = ledger(ATTEMPT + ";3 reveal " + WHITE, black);
            assertThat(ledger.breach().side()).as(black).isEqualTo(Side.BLACK);
            assertThat(ledger.tosses()).isEmpty();
        }
    }

    @Test
    void havingSeenTheOthersBitNobodyCanAcceptTheirWayOutOfIt() {
        String white = "1 move e2e4;3 offer draw;3 move e4d5;3 commit " + WHITE.commitment() + ";3 reveal " + WHITE;
        assertThat(ledger(white, COMMITTED + ";3 accept draw").isOver()).isFalse();
        assertThat(ledger(white, "2 move d7d5;3 accept draw").ending()).isEqualTo(Ending.draw(Ending.Cause.AGREEMENT));
    }

    @ParameterizedTest
    @CsvSource({"e7e4", "e2e4", "Nf6", "d7d5 a7a6", "d7e6~a5"})
    void anIllegalMoveIsNamed(String move) {
        Ledger ledger = ledger("1 move e2e4", "2 move " + move);
        assertThat(ledger.breach().what().text()).contains(move);
        assertThat(ledger.game().length()).isOne();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            1 move e2e4,                               1 resign,                    '',                  resignation 1-0
            1 move e2e4;2 offer takeback,              2 move e7e5,                 e2e4 e7e5,
            1 move e2e4;2 offer takeback;3 move d2d4,  2 accept takeback,           d2d4,
            1 move e2e4,                               2 accept takeback,           e2e4,
            1 offer draw;1 move e2e4,                  1 accept draw,               '',                  agreement 1/2-1/2
            1 move f2f3;3 move g2g4;4 resign,          2 move e7e5;4 move d8h4,     f2f3 e7e5 g2g4 d8h4, checkmate 0-1
            1 move e2e4;3 move a2a3,                   1 move a7a6;2 move --;4 flag, e2e4 -- a2a3,        time 1-0
            1 move e2e4;1 move d2d4;2 leave,           2 move e7e5,                 e2e4,
            """)
    void statementsThatCrossHaveOneOutcome(String white, String black, String moves, String ending) {
        Ledger ledger = ledger(white, black);
        assertThat(ledger.game().moves()).isEqualTo(Words.split(moves));
        assertThat(ledger.ending()).isEqualTo(ending == null ? null : Ending.parse(ending));
    }

    private Correspondence board(String name, Code code, boolean hosting) {
        return Correspondence.begin(
                new SecretFile(folder.resolve(name)),
                code,
                Optional.of(Terms.parse("cat white")).filter(terms -> hosting));
    }

    private static boolean deliver(byte[] letter, Correspondence to) {
        Optional<Envelopes.Letter> opened = to.envelopes().open(letter, to.peersKey());
        opened.ifPresent(to::take);
        return opened.isPresent();
    }

    @Test
    void lettersThatAreLostDoubledOrLateLeaveBothTheSameGame() {
        Random random = new Random(16);
        Code code = Code.fresh();
        List<Correspondence> boards = List.of(
                board("host", code, true), board("join", Code.parse(" " + Words.lower(code.toString())), false));
        List<List<byte[]>> sent = List.of(
                new ArrayList<>(List.of(boards.get(0).letter())),
                new ArrayList<>(List.of(boards.get(1).letter())));
        deliver(sent.get(0).get(0), boards.get(1));
        while (boards.get(0).ledger().game().length() < 12) {
            int at = random.nextInt(2);
            Ledger ledger = boards.get(at).ledger();
            GameState state = ledger.game().state();
            if (state.toMove() == boards.get(at).ownSide()) {
                List<Move> quiet = state.legalMoves().stream()
                        .filter(move -> !state.needsToss(move))
                        .toList();
                boards.get(at)
                        .say(
                                ledger.step(),
                                Statement.Verb.MOVE,
                                quiet.get(random.nextInt(quiet.size())).toString());
                sent.get(at).add(boards.get(at).letter());
            }
            List<byte[]> theirs = sent.get(1 - at);
            deliver(theirs.get(Math.max(0, theirs.size() - 1 - random.nextInt(3))), boards.get(at));
        }
        deliver(boards.get(0).letter(), boards.get(1));
        deliver(boards.get(1).letter(), boards.get(0));
        assertThat(Correspondence.resume(new SecretFile(folder.resolve("join")))
                        .orElseThrow()
                        .ledger()
                        .game()
                        .moves())
                .isEqualTo(boards.get(0).ledger().game().moves());
        assertThat(boards).allMatch(board -> board.misdeed().isEmpty());
    }

    @Test
    void onlyTheOtherBoardIsHeard() throws IOException {
        Code code = Code.fresh();
        Correspondence host = board("host", code, true);
        Correspondence joiner = board("join", code, false);
        joiner.say(0, Statement.Verb.READY, "");
        assertThat(deliver(board("stranger", Code.fresh(), false).letter(), host))
                .isFalse();
        assertThat(deliver(host.letter(), host)).isFalse();
        assertThat(deliver(joiner.letter(), host)).isTrue();
        assertThat(deliver(board("late", code, false).letter(), host)).isFalse();
        String genuine = new String(joiner.letter(), StandardCharsets.UTF_8);
        assertThat(deliver(genuine.replace("0 ready", "0 resign").getBytes(StandardCharsets.UTF_8), host))
                .isFalse();
        assertThat(deliver(new byte[] {0, -1, 10}, host)).isFalse();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("host"))))
                .isEqualTo("rw-------");

        assertThat(host.misdeed()).isEmpty();
        deliver(joiner.envelopes().seal(0, List.of("0 name Another")), host);
        assertThat(host.misdeed()).isEqualTo("changed what it had said");
    }
}
