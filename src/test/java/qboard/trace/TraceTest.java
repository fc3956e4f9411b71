package qboard.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import qboard.game.GameRecord;
import qboard.game.Toss;
import qboard.referee.View;
import qboard.testing.Script;
import qboard.text.InputException;
import qboard.text.TextReader;

class TraceTest {
    private static final String CLEAN =
            "# Schrödinger\nvariant cat\nmoves e2e4 e7e5 g1f3 b8c6\ncoins tails\n1000 -f3\n1400 -e5\n1900 press\n2000 release\n2600 +e5\n3200 +h4\n";

    static Stream<byte[]> savedByPeople() {
        return Stream.of(
                CLEAN.getBytes(StandardCharsets.UTF_8),
                ("\uFEFF" + CLEAN.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_8),
                CLEAN.replace("\n", "\r").getBytes(StandardCharsets.ISO_8859_1),
                CLEAN.getBytes(StandardCharsets.UTF_16),
                CLEAN.getBytes(StandardCharsets.UTF_16LE),
                CLEAN.toUpperCase(Locale.ROOT).getBytes(StandardCharsets.UTF_8),
                CLEAN.replace(" ", " \t\u00A0").replace("\n", "  \n\n  ").getBytes(StandardCharsets.UTF_8),
                (CLEAN.replace("coins tails\n", "").replace("-e5", "-e5 # the target") + "coins tails")
                        .getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @MethodSource("savedByPeople")
    void aMessyTraceReadsLikeTheCleanOne(byte[] file) {
        TextReader text = new TextReader("t", new ByteArrayInputStream(file));

        assertThat(Trace.beginsLikeOne(text.peekAhead(200))).isTrue();
        assertThat(Replay.run(Trace.read(text)).view().record().game().moves()).endsWith("b8c6", "f3e5~h4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            1000 -e2                            | 1: the trace names no variant
            variant checkers                    | 1: the variant 'checkers' is not known
            variant cat;variant cat             | 2: 'variant' is given twice
            version 2;variant cat               | 1: this qboard reads traces of version 1
            variant cat;;moves e2e4 e2e4        | 3: move 1... 'e2e4'
            variant haft;fen 8/8/8/8/8/8/8/8 w  | 2: Haft Schroedinger Chess cannot start from a FEN
            variant cat;coins edge              | 2: 'edge' is no toss
            variant cat;ignore e9               | 2: 'e9'
            variant cat;1000 -e2;900 +e4        | 3: the time falls from 1000 to 900
            variant cat;1.5 -e2                 | 2: a timed line is whole milliseconds
            variant cat;99999999999999999999 -e2| 2: a timed line is whole milliseconds
            variant cat;1000 e2                 | 2: 'e2' is no event
            variant cat;1000 -e2 +e4            | 2: 'e2 +e4'
            variant cat;1000 link sideways      | 2: after 'link' write up or down
            variant cat;1000 command fly        | 2: 'fly' is not known here
            variant cat;owed e2e4               | 2: 'e2e4' cannot leave a teleport owed
            variant cat;clocks 1 2              | 2: write White's and Black's milliseconds
            variant cat;colour red              | 2: 'colour' begins no line of a trace
            """)
    void aBadTraceIsRefusedWithItsLine(String lines, String error) {
        assertThatThrownBy(() -> Script.replay(lines.replace(';', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("test.trace:" + error);
    }

    @Test
    void aTraceThatBeginsInAPauseKeepsIt() {
        View paused = Script.play("variant classic;set clock 1+0;moves e2e4", ":clocks,pause")
                .view();
        String header = TraceHeader.write(paused.record(), paused.settings());

        View later = Script.replay(header + "90000 wait\n").view();
        assertThat(later.record().clocks()).isEqualTo(paused.record().clocks());
        assertThat(later.alerts()).contains(View.Alert.PAUSED);
    }

    @Test
    void aTraceHasALimit() {
        assertThatThrownBy(() -> Script.replay("variant cat\n" + "1 wait\n".repeat(TraceReader.MAX_LINES)))
                .hasMessageContaining("a trace may have 500000 lines");
    }

    /** Keep this text as it is: every later qboard must read it. */
    @Test
    void versionOneIsRead() {
        Replay.Outcome outcome = Script.replay("""
                version 1
                variant cat
                moves e2e4 d7d5
                owed e4d5
                tossed tails e4d5 real coin | e2e4 d7d5
                clocks 290000 280000
                ignore h6
                timers 10 40 300 1000 500 250 1500 10000
                set colours king=ff8800
                set clock 5+3
                set opponent black 2
                3 link up virtual board
                3 snapshot fff700081000efff
                50 storage failed the disk is full
                100 -e4
                200 +c4
                600 storage ok
                700 computer d5c4
                800 press
                900 release
                coin heads system
                1000 command resign white
                """);

        GameRecord record = outcome.view().record();
        assertThat(record.game().moves()).containsExactly("e2e4", "d7d5", "e4d5~c4", "d5c4");
        assertThat(record.ending()).hasToString("Black wins by resignation");
        assertThat(record.clocks().whiteMs()).isEqualTo(290_000 - 497 + 3_000 - 100);
        assertThat(outcome.tosses()).extracting(Toss::source).containsExactly("system");
    }
}
