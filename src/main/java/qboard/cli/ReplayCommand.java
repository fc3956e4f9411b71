package qboard.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import qboard.game.Game;
import qboard.game.PgnReader;
import qboard.game.Variant;
import qboard.json.GameJson;
import qboard.json.StateJson;
import qboard.lights.Picture;
import qboard.referee.View;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.TextReader;
import qboard.text.Words;
import qboard.trace.Replay;
import qboard.trace.Trace;

@Command(name = "replay", description = "Runs games (.pgn) or sensor recordings (.trace) and prints where they end.")
final class ReplayCommand implements Callable<Integer> {
    private static final int SNIFFED = 200;

    @Spec
    private CommandSpec spec;

    @Option(names = "--json", description = "Print one JSON object a line.")
    private boolean json;

    @Option(names = "--variant", description = "The variant of games with no Variant tag (default: classic).")
    private Variant untagged = Variant.CLASSIC;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Games or traces; - reads standard input.")
    private List<String> files;

    private int status;

    @Override
    public Integer call() {
        for (String file : files) {
            guarded(() -> {
                try (TextReader text = Inputs.open(file)) {
                    if (isTrace(text)) {
                        replayTrace(text);
                    } else {
                        replayGames(text);
                    }
                }
            });
        }
        return status;
    }

    /** The name decides where it can, so that a broken file gets the error of its own kind. */
    private static boolean isTrace(TextReader text) {
        String name = Words.lower(text.name());
        return name.endsWith(".trace") || (!name.endsWith(".pgn") && Trace.beginsLikeOne(text.peekAhead(SNIFFED)));
    }

    private void replayTrace(TextReader text) {
        Replay.Outcome outcome = Replay.run(Trace.read(text));
        View view = outcome.view();
        Picture picture = new Picture(view);
        print(
                json
                        ? StateJson.of(view, picture, outcome.tosses())
                        : BoardDrawing.of(view.record().game(), view.prompt().text(), picture::role));
    }

    private void print(Object answer) {
        spec.commandLine().getOut().println(answer instanceof JsonNode node ? Json.write(node) : answer);
    }

    private void replayGames(TextReader text) {
        PgnReader games = new PgnReader(text, untagged);
        if (!games.hasNext()) {
            throw new InputException("it holds no game", "name a PGN file or a trace").at(text.name());
        }
        while (games.hasNext()) {
            guarded(() -> {
                Game game = games.next().game();
                print(json ? GameJson.of(game) : BoardDrawing.of(game));
            });
        }
    }

    /** One fault spoils one answer, not the run. */
    private void guarded(Runnable step) {
        try {
            step.run();
        } catch (InputException e) {
            status = Main.FAULT;
            if (json) {
                print(Json.object().put("error", e.getMessage()));
            } else {
                spec.commandLine().getErr().println("qboard: " + e.getMessage());
            }
        }
    }
}
