package qboard.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;
import qboard.diag.Terminal;
import qboard.game.Names;
import qboard.json.StoredJson;
import qboard.review.ReviewText;
import qboard.review.Reviews;
import qboard.store.GameOutline;
import qboard.store.GamePage;
import qboard.store.GameShelf;
import qboard.store.GameSummary;
import qboard.store.Salvage;
import qboard.store.StoredGame;
import qboard.store.UnreadableGame;
import qboard.text.InputException;
import qboard.text.Json;

@Command(
        name = "games",
        description = "Lists, shows, reviews, exports and imports games. Alone, it lists them.",
        subcommands = GamesImportCommand.class)
final class GamesCommand implements Callable<Integer> {
    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).withZone(ZoneId.systemDefault());

    private static final int GAMES_AT_ONCE = 100;

    @Spec
    private CommandSpec spec;

    @Mixin
    private DataOption data = new DataOption(System.getenv());

    @Option(
            names = "--json",
            scope = ScopeType.INHERIT,
            description = "Print one JSON object a line (list, show, review and import).")
    private boolean json;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            scope = ScopeType.INHERIT,
            description = "Read this database instead, such as one that was set aside as damaged. It is not changed.")
    private @Nullable Path from;

    private int status;

    @Override
    public Integer call() {
        return list();
    }

    boolean wantsJson() {
        return json;
    }

    Path folderToWrite() {
        if (from != null) {
            throw new ParameterException(spec.commandLine(), "--from is only read; export its games, then import them");
        }
        return data.folder();
    }

    @Command(description = "Lists the games, newest first.")
    int list() {
        return reading(this::list);
    }

    /** Each game is played through to check it, so the first ones are printed without waiting for thousands more. */
    private void list(GameShelf shelf) {
        GamePage page = page(shelf, Long.MAX_VALUE, GAMES_AT_ONCE);
        if (page.games().isEmpty() && status == 0) {
            err().println("No games are stored in " + place() + (from == null ? " yet." : "."));
        } else if (!page.games().isEmpty() && !json) {
            out().printf("%5s  %-16s  %-12s  %5s  %s%n", "Game", "Started", "Variant", "Plies", "Outcome");
        }
        print(page.games());
        while (page.more()) {
            page = page(shelf, page.games().get(page.games().size() - 1).id(), GAMES_AT_ONCE);
            print(page.games());
        }
    }

    private void print(List<GameSummary> games) {
        for (GameSummary game : games) {
            if (json) {
                out().println(Json.write(StoredJson.of(game)));
            } else {
                out().printf(
                                "%5d  %-16s  %-12s  %5d  %s%s%n",
                                game.id(),
                                game.timed()
                                        ? WHEN.format(game.started())
                                        : game.tags().date(),
                                game.variant().id(),
                                game.plies(),
                                game.outcome(),
                                players(game.players()));
            }
        }
    }

    private static String players(Names players) {
        return players.equals(Names.NONE)
                ? ""
                : Stream.of(players.white(), players.black())
                        .map(name -> name.isEmpty() ? "?" : name)
                        .collect(Collectors.joining(" - ", " (", ")"));
    }

    @Command(description = "Shows a game's moves and its last position.")
    int show(
            @Parameters(paramLabel = "GAME", arity = "0..1", description = "Its number; by default the newest.")
                    @Nullable
                    Long id) {
        return reading(shelf -> find(shelf, id != null ? id : newest(shelf)).ifPresent(this::show));
    }

    private long newest(GameShelf shelf) {
        return page(shelf, Long.MAX_VALUE, 1).games().stream()
                .findFirst()
                .map(GameSummary::id)
                .orElse(1L);
    }

    private void show(StoredGame game) {
        if (json) {
            out().println(Json.write(StoredJson.of(game)));
        } else {
            out().print(game.pgn());
            out().print(BoardDrawing.of(
                    game.record().game(), game.summary().outcome() + ".", square -> Optional.empty()));
            out().flush();
        }
    }

    @Command(description = "Says what each move cost and each toss gave, and names the worst moves with better ones.")
    int review(
            @Parameters(paramLabel = "GAME", arity = "0..1", description = "Its number; by default the newest.")
                    @Nullable
                    Long id) {
        return reading(shelf -> find(shelf, id != null ? id : newest(shelf)).ifPresent(this::review));
    }

    private void review(StoredGame stored) {
        GameSummary summary = stored.summary();
        boolean watched = Terminal.system(err()).attended();
        JsonNode review = new Reviews(from == null ? data.folder() : null).of(GameOutline.of(stored), done -> {
            if (watched) {
                // Whatever is printed next writes over the line.
                err().printf(
                                "%-40s\r",
                                done < summary.plies()
                                        ? "Reviewing: " + done + " of " + summary.plies() + " plies"
                                        : "");
                err().flush();
            }
        });
        if (json) {
            out().println(Json.write(review));
        } else {
            out().printf(
                            "Game %d, %s: %s%s%n",
                            summary.id(), summary.variant().title(), summary.outcome(), players(summary.players()));
            ReviewText.lines(review).forEach(out()::println);
        }
    }

    @Command(description = "Writes games as PGN to standard output.")
    int export(
            @Parameters(
                            paramLabel = "GAME",
                            arity = "0..*",
                            description = "Their numbers; by default all, oldest first.")
                    @Nullable
                    List<Long> ids) {
        return reading(shelf -> {
            for (long id : ids != null ? ids : shelf.ids().stream().sorted().toList()) {
                find(shelf, id).ifPresent(game -> out().print(game.pgn()));
                out().flush();
            }
        });
    }

    /** Gives the exit status. */
    private int reading(Consumer<GameShelf> work) {
        if (from == null) {
            work.accept(new GameShelf(data.folder()));
            return status;
        }
        try (Salvage salvage = Salvage.of(from)) {
            if (salvage.damaged()) {
                complain("it is damaged or of an unknown kind, so games and tosses may be missing; keep the file");
            }
            work.accept(salvage.shelf());
            return status;
        }
    }

    private GamePage page(GameShelf shelf, long beforeId, int limit) {
        GamePage page = shelf.page(beforeId, limit);
        page.skipped().forEach(game -> complain(game.getMessage()));
        return page;
    }

    private Optional<StoredGame> find(GameShelf shelf, long id) {
        try {
            return Optional.of(shelf.find(id)
                    .orElseThrow(() -> new InputException("there is no game " + id, "'qboard games' lists them")
                            .at(place().toString())));
        } catch (UnreadableGame e) {
            complain(e.getMessage());
            return Optional.empty();
        }
    }

    /** Names a fault that does not stop the command. */
    private void complain(@Nullable String fault) {
        err().println("qboard: " + place() + ": " + fault);
        status = Main.FAULT;
    }

    private Path place() {
        return from != null ? from : data.folder();
    }

    private PrintWriter err() {
        return spec.commandLine().getErr();
    }

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }
}
