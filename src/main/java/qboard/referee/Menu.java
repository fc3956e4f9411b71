package qboard.referee;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import qboard.chess.Squares;
import qboard.text.Message;

/** The open menu: presses step, a hold chooses. Each level lies one rank above the one before. */
public final class Menu {
    private static final int FIRST_RANK = 2;

    private final List<View.Entry> path = new ArrayList<>();
    private MenuItem level;
    private int selected;

    public Menu(MenuItem root) {
        level = root;
    }

    public void step() {
        selected = (selected + 1) % level.children().size();
    }

    /** Opens the selected entry, or gives it back if it is an end of the menu. */
    public Optional<MenuItem> choose() {
        MenuItem chosen = level.children().get(selected);
        if (chosen.children().isEmpty()) {
            return Optional.of(chosen);
        }
        path.add(entry(selected));
        level = chosen;
        selected = 0;
        return Optional.empty();
    }

    public View.MenuView view() {
        return new View.MenuView(
                List.copyOf(path),
                IntStream.range(0, level.children().size())
                        .mapToObj(this::entry)
                        .toList(),
                selected);
    }

    Prompt prompt() {
        return Prompt.of(
                Prompt.Topic.MENU,
                Message.of(
                        "menu.at", level.name().capitalised(), entry(selected).name()),
                Message.of("menu.how"));
    }

    private View.Entry entry(int index) {
        MenuItem item = level.children().get(index);
        return new View.Entry(
                item.name(),
                item.square() != Squares.NONE ? item.square() : Squares.of(index, FIRST_RANK + path.size()));
    }
}
