package qboard.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import qboard.game.Variant;
import qboard.review.Reviews;
import qboard.store.GameOutline;

/** Reads a variant's name, reviews a game of it, and answers with the processor seconds of all of Java's threads. */
public final class ScaleReview {
    private ScaleReview() {}

    public static void main(String[] args) throws IOException {
        Variant variant = Variant.parse(new BufferedReader(new InputStreamReader(System.in, UTF_8)).readLine());
        GameOutline game = new GameOutline(
                1, variant, null, ScaleGames.ordinary(variant, 1).game().moves(), false);
        System.out.println(Cpu.secondsFor(ProcessHandle.current(), () -> new Reviews(null).of(game, done -> {})));
    }
}
