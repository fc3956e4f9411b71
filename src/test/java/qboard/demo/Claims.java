package qboard.demo;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import qboard.chess.Kind;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Ending;

/** What each text of the built-in scenes and lessons claims about the game in which it is said. */
final class Claims {
    static final Map<String, Predicate<Facts>> BY_KEY = new HashMap<>();

    static {
        headlines();
        scenes();
        catLessons();
        entanglementLessons();
    }

    private Claims() {}

    private static void claim(String key, Predicate<Facts> truth) {
        BY_KEY.put(key, truth);
    }

    private static void headlines() {
        claim("closing.heads", now -> now.heads() && now.visitorMovedLast());
        claim("closing.tails", now -> now.teleported() && now.visitorMovedLast());
        claim("closing.blocked", now -> now.last(".*~") && now.visitorMovedLast());
        claim("closing.mate", Facts::mate);
        claim("closing.teleport-mate", now -> now.mate() && now.teleported());
        claim("closing.you-win", now -> now.mate() ? now.visitorMovedLast() : lead(now) > 0);
        claim("closing.computer-wins", now -> now.mate() ? !now.visitorMovedLast() : lead(now) < 0);
        claim("closing.level", now -> lead(now) == 0 && !now.mate());
    }

    /** Both games for captures begin level, with the visitor as White. */
    private static int lead(Facts now) {
        return Long.bitCount(now.state().pieces(Side.WHITE))
                - Long.bitCount(now.state().pieces(Side.BLACK));
    }

    private static void scenes() {
        claim("scene.game.about", now -> now.atStart() && lead(now) == 0);
        Predicate<Facts> gameOver =
                now -> now.plies().size() == 16 || now.game().ending().isPresent();
        claim("scene.computer.closing", gameOver);
        claim("scene.friend.closing", gameOver);

        claim("scene.first-toss.about", now -> now.tossesFor("...."));
        claim("scene.first-toss.attack", now -> now.is("d3", "R") && now.is("d6", "q") && now.legal("d3d6"));
        claim(
                "scene.first-toss.closing",
                now -> now.wasTossed()
                        && now.visitorMovedLast()
                        && now.before().is(Squares.name(now.move().to()), "q"));
        claim("scene.first-toss.no-toss", now -> now.visitorsTosses() == 0);

        claim("scene.teleport-mate.about", now -> now.someLandingMates("a1a3"));
        claim("scene.teleport-mate.attack", now -> now.is("a1", "R") && now.is("a3", "p") && now.legal("a1a3"));
        claim(
                "scene.teleport-mate.heads",
                now -> now.heads() && now.visitorMovedLast() && !now.all("p").isEmpty());
        claim("scene.teleport-mate.closing", now -> now.teleported() && now.mate());
        claim("scene.teleport-mate.no-mate", now -> !now.mate());

        claim(
                "scene.collapse.about",
                now -> now.all("K").size() == 16 && now.all("n").size() == 16);
        claim("scene.collapse.first", now -> now.legal("g1f3"));
        claim("scene.collapse.second", now -> now.legal("b1c3"));
        claim(
                "scene.collapse.knight",
                now -> now.on(Squares.name(now.move().to())).equalsIgnoreCase("N"));
        claim(
                "scene.collapse.both",
                now -> now.plies().containsAll(List.of("g1f3", "b1c3"))
                        && now.all("N").stream().allMatch(square -> now.is(square, "N")));
        claim("scene.collapse.closing", now -> now.tokens().worlds() < worldsAtStart(now));

        claim("scene.linked-pair.about", now -> now.tokens().links(Squares.parse("b5")) != 0);
        claim("scene.linked-pair.lift", now -> !now.is("b5", ""));
        claim(
                "scene.linked-pair.link",
                now -> linked(now) && now.supposing("d7", Kind.KING, "b5").equals("R"));
        claim("scene.linked-pair.wait", now -> now.legal("h8h7"));
        claim("scene.linked-pair.three", now -> Stream.of("a5", "b5", "c5").allMatch(square -> now.is(square, "QR")));
        claim("scene.linked-pair.diagonal", now -> now.legal("a5b6"));
        claim(
                "scene.linked-pair.rooks",
                now -> now.last("a5b6")
                        && now.is("b6", "Q")
                        && Stream.of("b5", "c5")
                                .allMatch(square ->
                                        now.is(square, "R") && !now.before().is(square, "R")));
        claim("scene.linked-pair.closing", now -> now.state().uncertain());
    }

    private static long worldsAtStart(Facts now) {
        return new Facts(now.start(), now.start()).tokens().worlds();
    }

    private static boolean linked(Facts now) {
        return now.can("b5", "Q")
                && now.can("d7", "k")
                && !now.supposing("b5", Kind.QUEEN, "d7").contains("K");
    }

    private static void catLessons() {
        Predicate<Facts> rookAttacksQueen = now -> now.is("d3", "R") && now.is("d6", "q") && now.tossesFor("d3d6");
        claim("lesson.heads.about", rookAttacksQueen);
        claim("lesson.heads.declare", rookAttacksQueen);
        claim("lesson.heads.closing", now -> now.heads() && now.all("q").isEmpty());
        claim("lesson.tails.about", rookAttacksQueen);
        claim("lesson.tails.closing", now -> now.teleported() && now.is("d6", "q") && now.is("d3", ""));

        claim("lesson.teleport-mate.about", now -> now.someLandingMates("a1a3"));
        claim("lesson.teleport-mate.closing", now -> now.teleported() && now.mate());
        claim("lesson.teleport-mate.missed", now -> now.teleported() && !now.mate() && !now.last(".*~[a-f]8"));

        claim("lesson.in-check.about", now -> now.state().inCheck() && now.is("a1", "r"));
        claim("lesson.in-check.capture", now -> now.is("a4", "R") && now.legal("a4a1") && !now.tossesFor("a4a1"));
        claim(
                "lesson.in-check.closing",
                now -> now.before().state().inCheck()
                        && !now.wasTossed()
                        && now.all("r").isEmpty());

        claim("lesson.pinned.about", now -> now.is("e2", "R") && !now.legal("e2[^e]."));
        claim("lesson.pinned.attack", now -> now.is("e3", "r") && now.tossesFor("e2e3"));
        claim("lesson.pinned.blocked", now -> now.last("e2e3~") && now.is("e2", "R"));
        claim("lesson.pinned.again", now -> now.is("e6", "r") && now.tossesFor("e2e6") && now.visitorsTosses() == 1);
        claim("lesson.pinned.closing", now -> now.teleported() && now.landings().equals(List.of("e3", "e4", "e5")));

        claim("lesson.pawns.about", now -> now.is("b7", "P") && now.tossesFor("b7a8q"));
        claim("lesson.pawns.promote", now -> now.is("b7", "P") && now.is("a8", "n") && now.tossesFor("b7a8q"));
        claim("lesson.pawns.promoted", now -> now.heads() && now.last("b7a8[qrbn]"));
        claim("lesson.pawns.double", now -> now.last("d7d5") && now.tossesFor("e5d6"));
        claim("lesson.pawns.passing", now -> now.is("e5", "P") && now.is("d6", "") && now.tossesFor("e5d6"));
        claim(
                "lesson.pawns.closing",
                now -> now.last("e5d6~..")
                        && now.landings().stream().anyMatch(square -> square.endsWith("2"))
                        && now.landings().stream().noneMatch(square -> square.matches(".[18]")));

        claim("lesson.draws.about", now -> now.game().ending().isEmpty());
        claim("lesson.draws.lift", now -> now.is("e1", "K"));
        claim(
                "lesson.draws.forfeit",
                now -> now.is("a5", "n") && !now.legal("e1a5") && now.state().declaresCaptures());
        claim("lesson.draws.capture", now -> now.is("e1", "K") && now.is("e2", "p") && now.tossesFor("e1e2"));
        claim("lesson.draws.closing", now -> now.ended(Ending.Cause.DEAD_MATERIAL));
    }

    private static void entanglementLessons() {
        Predicate<Facts> allOpen =
                now -> now.all("K").size() == 16 && now.all("p").size() == 16;
        claim("lesson.worlds.about", allOpen);
        claim("lesson.worlds.lift", now -> !now.is("g1", ""));
        claim("lesson.worlds.world", now -> now.atStart() && now.tokens().worlds() > 2_000_000_000_000L);
        claim("lesson.worlds.jump", now -> now.legal("g1f3"));
        claim("lesson.worlds.closing", now -> now.last("g1f3") && now.is("f3", "N"));

        claim("lesson.army.about", now -> now.is("f3", "N"));
        claim("lesson.army.closing", now -> now.all("N").equals(List.of("c3", "f3")) && now.is("c3", "N"));

        claim("lesson.narrowing.about", allOpen);
        claim("lesson.narrowing.two", now -> now.legal("e2e4"));
        claim("lesson.narrowing.three-kinds", now -> now.last("e2e4") && now.is("e4", "QRP"));
        claim("lesson.narrowing.sideways", now -> now.legal("e4g4"));
        claim("lesson.narrowing.two-kinds", now -> now.last("e4g4") && now.is("g4", "QR"));
        claim("lesson.narrowing.diagonal", now -> now.legal("g4f3"));
        claim(
                "lesson.narrowing.closing",
                now -> now.is("f3", "Q") && now.all("Q").size() == 1);

        claim("lesson.kings.about", allOpen);
        claim("lesson.kings.attack", now -> now.legal("g2d5") && now.can("f7", "k"));
        claim(
                "lesson.kings.no-check",
                now -> !now.state().inCheck()
                        && now.can("f7", "k")
                        && now.all("k").size() > 1);
        claim("lesson.kings.ignored", now -> now.before().can("f7", "k") && !now.can("f7", "k") && now.legal("d5f7"));
        claim("lesson.kings.capture", now -> now.legal("d5f7") && !now.tossesFor("d5f7"));
        claim("lesson.kings.closing", now -> now.last("d5f7") && !now.before().can("f7", "k"));

        claim("lesson.links.about", now -> now.is("b5", "QR"));
        claim("lesson.links.lift", now -> now.can("d7", "k"));
        claim("lesson.links.link", Claims::linked);
        claim("lesson.links.diagonal", now -> now.legal("b5d3"));
        claim("lesson.links.closing", now -> now.is("d3", "Q") && now.before().can("d7", "k") && !now.can("d7", "k"));

        claim("lesson.promotion.about", now -> now.can("d6", "P"));
        claim("lesson.promotion.capture", now -> now.legal("d6c7") && !now.is("c7", ""));
        claim("lesson.promotion.still", now -> now.last("d6c7") && now.is("c7", "QP"));
        claim("lesson.promotion.last-rank", now -> now.legal("c7b8") && !now.is("b8", ""));
        claim("lesson.promotion.closing", now -> now.before().can("c7", "P") && now.is("b8", "QRBN"));

        claim("lesson.check.about", now -> now.is("d6", "k") && now.is("d7", "q"));
        claim("lesson.check.lift", now -> !now.is("d6", ""));
        claim("lesson.check.king", now -> now.is("d6", "k") && now.all("q").equals(List.of("d7")));
        claim("lesson.check.attack", now -> now.legal("h2h6") && now.is("d6", "k"));
        claim("lesson.check.closing", now -> now.state().inCheck() && !now.mate());
    }
}
