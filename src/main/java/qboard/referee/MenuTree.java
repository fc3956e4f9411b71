package qboard.referee;

import static qboard.referee.MenuItem.confirmed;
import static qboard.referee.MenuItem.giving;
import static qboard.referee.MenuItem.opening;
import static qboard.referee.MenuItem.word;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Seat;
import qboard.game.Seats;
import qboard.game.Variant;
import qboard.text.Message;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** What the button menu offers. No list is longer than a rank. */
public final class MenuTree {
    /** Beside "cancel". */
    private static final int ENTRIES_IN_A_RANK = 7;

    private MenuTree() {}

    /** The entries that are the same in every game, for the printed card. */
    public static MenuItem fixed() {
        return main(List.of(), List.of(), Settings.DEFAULT, false);
    }

    static MenuItem main(Match match) {
        GameState state = match.shown().state();
        Move owed = match.owed();
        List<MenuItem> moves = owed == null ? pieces(state) : teleports(state, owed);
        return main(moves, suspects(match), match.settings(), match.timesAtStake());
    }

    private static MenuItem main(List<MenuItem> moves, List<MenuItem> suspects, Settings now, boolean timesAtStake) {
        List<MenuItem> variants = Stream.of(Variant.values())
                .map(variant -> confirmed(word(variant.id()), new Request.NewGame(variant, null)))
                .toList();
        List<MenuItem> endings = List.of(
                confirmed(Message.of("menu.draw"), new Request.Draw()),
                confirmed(Message.of("menu.resign"), new Request.Resign(null)));
        List<MenuItem> position = List.of(
                opening(Message.of("menu.enter"), moves),
                giving(Message.of("menu.show"), new Request.ShowPosition()),
                opening(Message.of("menu.ignore"), suspects),
                giving(Message.of("menu.hint"), new Request.Hint()));
        Stream<MenuItem> settings = Setting.in(Setting.Place.MENU).stream()
                .map(setting -> setting == Setting.CLOCK && timesAtStake ? restartingClocks() : setting(setting));
        Stream<MenuItem> modes = Modes.REGISTERED.stream().filter(Mode::inMenu).map(MenuTree::mode);
        return opening(
                Message.of("menu.main"),
                List.of(
                        confirmed(Message.of("menu.new"), new Request.NewGame(null, null)),
                        opening(Message.of("menu.variant"), variants),
                        inRanks(Message.of("menu.opponent"), opponents(now)),
                        confirmed(Message.of("menu.take-back"), new Request.TakeBack()),
                        opening(Message.of("menu.end"), endings),
                        opening(Message.of("menu.position"), position),
                        inRanks(
                                Message.of("menu.more"),
                                Stream.concat(settings, modes).toList())));
    }

    /** The squares that read wrong, those on which a missing piece may have landed unseen, and those that are ignored. */
    private static List<MenuItem> suspects(Match match) {
        Settings settings = match.settings();
        GameState state = match.shown().state();
        long ignored = settings.oriented(settings.ignored());
        long wrong = (match.hands().glance(0).occupied() ^ state.occupied()) & ~ignored;
        long landings = Squares.setOf(state.legalMoves().stream()
                .filter(move -> Squares.has(wrong, move.from()))
                .mapToInt(Move::to));
        return LongStream.of(wrong, landings & ~wrong & ~ignored, ignored)
                .mapToObj(Squares::each)
                .flatMapToInt(Arrays::stream)
                .mapToObj(square -> giving(
                                Squares.has(ignored, square)
                                        ? Message.of("menu.use-again", Squares.name(square))
                                        : Message.of("menu.ignore-square", Squares.name(square)),
                                new Request.Change<>(Setting.IGNORE, settings.oriented(ignored ^ Squares.bit(square))))
                        .on(square))
                .toList();
    }

    /** What does not fit one rank goes on under "more". */
    private static MenuItem inRanks(Message name, List<MenuItem> entries) {
        if (entries.size() <= ENTRIES_IN_A_RANK) {
            return opening(name, entries);
        }
        List<MenuItem> first = new ArrayList<>(entries.subList(0, ENTRIES_IN_A_RANK - 1));
        first.add(inRanks(Message.of("menu.more"), entries.subList(first.size(), entries.size())));
        return opening(name, first);
    }

    /** For a capture that is declared, and whose bit must come from elsewhere. */
    public static MenuItem toss() {
        return opening(
                Message.of("menu.toss"),
                List.of(
                        giving(Message.of("menu.heads"), new Request.EnterToss(true)),
                        giving(Message.of("menu.tails"), new Request.EnterToss(false)),
                        giving(Message.of("menu.system-coin"), new Request.SystemToss())));
    }

    /** For what someone elsewhere has offered. */
    public static MenuItem offer() {
        return opening(
                Message.of("menu.offer"),
                List.of(
                        giving(Message.of("menu.accept"), new Request.Answer(true)),
                        giving(Message.of("menu.decline"), new Request.Answer(false))));
    }

    private static MenuItem mode(Mode mode) {
        Message name = word(mode.name());
        return mode.needsConfirming() ? confirmed(name, mode.read("")) : giving(name, mode.read(""));
    }

    private static <T> MenuItem setting(Setting<T> setting) {
        return inRanks(
                word(setting.name()),
                setting.offered().stream()
                        .map(value -> giving(word(setting.format(value)), new Request.Change<>(setting, value)))
                        .toList());
    }

    /** Another clock wipes the times of a game under way, so then it asks again. */
    private static MenuItem restartingClocks() {
        return opening(
                word(Setting.CLOCK.name()),
                Setting.CLOCK.offered().stream()
                        .map(control ->
                                confirmed(word(Setting.CLOCK.format(control)), new Request.RestartClocks(control)))
                        .toList());
    }

    private static List<MenuItem> opponents(Settings settings) {
        Seats seats = settings.get(Setting.SEATS);
        Side side = seats.opponents().stream().findFirst().orElse(Side.BLACK);
        Seat seated = seats.at(side).isPerson() || seats.at(side).isRemote() ? Seat.computer(1) : seats.at(side);
        List<MenuItem> items = new ArrayList<>(List.of(seating(Message.of("menu.person"), side, Seat.PERSON)));
        Seat.OFFERED.forEach(seat -> items.add(seating(seat.label(), side, seat)));
        items.add(seating(Message.of("menu.swap"), side.other(), seated));
        for (String engine : settings.get(Setting.ENGINES)) {
            items.add(opening(
                    Message.verbatim(engine),
                    Seat.strengths(engine).stream()
                            .map(seat -> seating(seat.label(), side, seat))
                            .toList()));
        }
        return items;
    }

    private static MenuItem seating(Message name, Side side, Seat seat) {
        return giving(name, new Request.Change<>(Setting.SEATS, Seats.opponent(side, seat)));
    }

    private static List<MenuItem> pieces(GameState state) {
        Map<Integer, List<MenuItem>> byPiece = new TreeMap<>();
        for (Move move : state.legalMoves()) {
            if (move.promotion() == null || move.promotion() == Kind.QUEEN) {
                byPiece.computeIfAbsent(move.from(), from -> new ArrayList<>())
                        .add(landing(move.to(), move.toString()));
            }
        }
        return byPiece.entrySet().stream()
                .map(piece -> opening(Message.of("menu.from", Squares.name(piece.getKey())), piece.getValue())
                        .on(piece.getKey()))
                .toList();
    }

    private static List<MenuItem> teleports(GameState state, Move owed) {
        return Arrays.stream(Squares.each(state.teleports(owed.from())))
                .mapToObj(square -> landing(square, new Ply.Teleported(owed, square).toString()))
                .toList();
    }

    private static MenuItem landing(int square, String ply) {
        return giving(Message.of("menu.to", Squares.name(square)), new Request.EnterMove(ply))
                .on(square);
    }
}
