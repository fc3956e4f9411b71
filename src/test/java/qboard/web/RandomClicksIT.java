package qboard.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.KeyboardModifier;
import com.microsoft.playwright.options.ReducedMotion;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.chess.Kind;
import qboard.chess.Squares;
import qboard.coin.Coin;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.hands.Timers;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.testing.Browser;
import qboard.testing.RunningService;
import qboard.text.Json;

/**
 * Somebody who uses the page at random never leaves its pieces as no person could. {@code -Dclicks} and {@code -Dseed}
 * give longer and other runs.
 */
class RandomClicksIT {
    /** With castling, en passant, promotions and many captures at hand. */
    private static final String BUSY = "r3k2r/pP1p1pb1/bn3np1/2pPN3/1p2P3/2N2Q2/P1PBBPpP/R3K2R w KQkq c6 0 2";

    private static final String OPEN = "e2e4 d7d5 d2d4 e7e5 c2c4 f7f5";

    private static final String LABELS =
            "[...document.querySelectorAll('#board .square.taken')].map((square) => square.ariaLabel)";

    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path data;

    private final List<String> done = new ArrayList<>();
    private Random random;
    private BoardPage board;
    private JsonNode state;

    private record SeededCoin(Random random) implements Coin {
        @Override
        public String source() {
            return "seeded";
        }

        @Override
        public boolean toss() {
            return random.nextBoolean();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "CAT, off", "CAT, black 1", "CLASSIC, off", "CLASSIC, white 1",
        "ENTANGLEMENT, off", "ENTANGLEMENT, black 1", "HAFT, off", "HAFT, white 1"
    })
    void thePiecesStayAsAPersonCouldHaveThem(Variant variant, String opponent) {
        random = new Random(Long.getLong("seed", 1) * 1_000 + variant.ordinal() * 10L + opponent.length());
        Game game =
                Game.start(variant).state().uncertain() ? Game.start(variant).play(OPEN) : Game.start(variant, BUSY);
        // With no guard against double presses, so that the machine's speed matters little.
        Settings settings = Settings.DEFAULT.withTimers(Timers.parse("10 40 300 1000 500 0 1500 300000"));
        NewContextOptions still =
                new NewContextOptions().setViewportSize(1280, 800).setReducedMotion(ReducedMotion.REDUCE);
        Coin coin = new SeededCoin(new Random(random.nextLong()));
        try (RunningService service =
                RunningService.inProcess(data, new Referee(GameRecord.of(game), settings), coin, Extension.NONE, 0)) {
            state = service.command("set opponent " + opponent);
            if (variant == Variant.CAT) {
                // Only a pawn or a king has unlit squares after tails, which chance would seldom bring about.
                service.command("move b7a8q");
                state = service.command("toss tails");
            }
            board = new BoardPage(browser.open(service.url(), still)).ready();
            for (int step = 0; step < Integer.getInteger("clicks", variant == Variant.CAT ? 30 : 10); step++) {
                List<String> before = Json.texts(state.get("moves"));
                boolean plain = isPlain();
                String clicked = act();
                board.settle();
                state = service.state();
                holdToThePieces();
                if (plain && !clicked.isEmpty()) {
                    holdToTheClick(before, clicked);
                }
            }
        }
    }

    /** A stray piece, or a move that was just changed, can fit two readings of the sensors, as at a real board. */
    private boolean isPlain() {
        boolean dragged = !done.isEmpty() && done.get(done.size() - 1).matches("(drag|shift) .*");
        return !dragged && Json.texts(state.get("occupied")).stream().allMatch(state.get("pieces")::has);
    }

    /** Gives the square if it was a plain click. */
    private String act() {
        Page page = board.page();
        int dice = random.nextInt(100);
        String square = dice % 3 == 0 ? Squares.name(random.nextInt(Squares.COUNT)) : likelySquare();
        if (page.isVisible("#promotion")) {
            done.add("answer");
            page.locator("#promotion button").nth(random.nextInt(5)).click();
            page.evaluate("new Promise(requestAnimationFrame)");
        } else if (!state.get("declared").isNull() ? dice < 50 : dice < 5) {
            done.add("press");
            board.press();
        } else if (dice < 60 && page.isVisible("#propose")) {
            done.add("propose");
            board.button("Make its move").dispatchEvent("click");
        } else if (dice < 65) {
            done.add(square);
            point(square);
            page.mouse().down();
            page.mouse().up();
            return square;
        } else if (dice < 73) {
            done.add("shift " + square);
            board.square(square).click(new Locator.ClickOptions().setModifiers(List.of(KeyboardModifier.SHIFT)));
        } else if (dice < 87) {
            String move = random.nextBoolean() ? legalMove() : pick(Json.texts(state.get("occupied"))) + square;
            done.add("drag " + move);
            point(move.substring(0, 2));
            page.mouse().down();
            point(move.substring(2, 4));
            page.mouse().up();
        } else if (dice < 95) {
            String move = legalMove();
            String text = pick(List.of(move, move, square, declaration(move)));
            done.add("type " + text);
            board.type(text);
        } else {
            done.add("take back");
            page.locator("#takeback").dispatchEvent("click");
        }
        return "";
    }

    private void point(String square) {
        @SuppressWarnings("unchecked")
        List<Number> middle = (List<Number>) board.square(square)
                .evaluate("square => { scrollTo(0, 0); const box = square.getBoundingClientRect();"
                        + " return [box.x + box.width / 2, box.y + box.height / 2]; }");
        board.page().mouse().move(middle.get(0).doubleValue(), middle.get(1).doubleValue());
    }

    /** A square that a move begins or ends on, or has just done so. After tails it is one that may be unlit. */
    private String likelySquare() {
        if (!state.get("owed").isNull()) {
            return "abcdefgh".charAt(random.nextInt(8)) + pick(List.of("1", "8"));
        }
        String held = state.at("/hands/held").asText();
        List<String> played = Json.texts(state.get("moves"));
        List<String> landings = Json.texts(state.get("legal")).stream()
                .filter(move -> move.startsWith(held))
                .toList();
        if (random.nextInt(4) == 0
                && !played.isEmpty()
                && played.get(played.size() - 1).length() >= 4) {
            int start = 2 * random.nextInt(2);
            return played.get(played.size() - 1).substring(start, start + 2);
        }
        return landings.isEmpty()
                ? legalMove().substring(0, 2)
                : preferringCaptures(landings).substring(2, 4);
    }

    private String legalMove() {
        List<String> legal = Json.texts(state.get("legal"));
        return legal.isEmpty() ? "e2e4" : preferringCaptures(legal);
    }

    private String preferringCaptures(List<String> moves) {
        List<String> captures = moves.stream()
                .filter(move -> state.get("pieces").has(move.substring(2, 4)))
                .toList();
        return pick(captures.isEmpty() || random.nextBoolean() ? moves : captures);
    }

    private String declaration(String move) {
        String kinds = state.at("/pieces/" + move.substring(0, 2) + "/kinds").asText("P");
        return noun(kinds.charAt(0)) + " " + move.substring(0, 2) + "-" + move.substring(2, 4);
    }

    private String pick(List<String> items) {
        return items.get(random.nextInt(items.size()));
    }

    /** The page draws just the game's pieces, each on a square that is sensed or in one of two hands. */
    private void holdToThePieces() {
        List<List<String>> labels = ((List<?>) board.page().evaluate(LABELS))
                .stream()
                        .map(label -> List.of(label.toString().split(", ", -1)))
                        .toList();
        List<String> standing = labels.stream()
                .filter(label -> !label.contains("in the air"))
                .map(label -> label.get(0))
                .toList();
        assertThat(labels.stream().map(label -> label.get(1)))
                .as(this::story)
                .containsExactlyInAnyOrderElementsOf(state.get("pieces")
                        .valueStream()
                        .map(RandomClicksIT::describe)
                        .toList());
        assertThat(standing).as(this::story).containsExactlyInAnyOrderElementsOf(Json.texts(state.get("occupied")));
        assertThat(labels.size() - standing.size()).as(this::story).isLessThanOrEqualTo(2);
    }

    /** A click keeps every move, and makes at most the one that ends on its square. */
    private void holdToTheClick(List<String> before, String square) {
        List<String> after = Json.texts(state.get("moves"));
        assertThat(after.size()).as(this::story).isBetween(before.size(), before.size() + 1);
        assertThat(after.subList(0, before.size())).as(this::story).isEqualTo(before);
        assertThat(after.subList(before.size(), after.size())).as(this::story).allMatch(move -> move.contains(square));
    }

    private String story() {
        return "%s%nafter %s%n%s".formatted(state.get("moves"), done, state.get("prompt"));
    }

    private static String describe(JsonNode piece) {
        String kinds = piece.get("kinds").asText();
        return piece.get("side").asText() + " "
                + (kinds.length() == Kind.ALL.size()
                        ? "piece of any kind"
                        : kinds.chars().mapToObj(RandomClicksIT::noun).collect(Collectors.joining(" or ")));
    }

    private static String noun(int letter) {
        return Kind.ALL.get("KQRBNP".indexOf(letter)).noun().text();
    }
}
