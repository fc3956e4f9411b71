package qboard.web;

import com.microsoft.playwright.Page;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Measures whether a page's words have the room that they need. */
final class Fit {
    private static final String CUT = """
            (width) => {
              const top = document.querySelector('dialog[open]') ?? document.body;
              const faults = document.documentElement.scrollWidth > width || top.scrollWidth > width ? ['scrolls sideways'] : [];
              const pen = new OffscreenCanvas(1, 1).getContext('2d');
              for (const field of [...top.querySelectorAll('select, input[placeholder]')].filter((each) => each.checkVisibility())) {
                const style = getComputedStyle(field);
                pen.font = `${style.fontSize} ${style.fontFamily}`;
                const [text, arrow] = field.options ? [field.selectedOptions[0]?.text ?? '', 16] : [field.placeholder, 0];
                if (pen.measureText(text).width + arrow + 2 * parseFloat(style.paddingLeft) > field.clientWidth + 1) {
                  faults.push(`"${text}" is cut`);
                }
              }
              const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
              while (texts.nextNode()) {
                const holder = texts.currentNode.parentElement;
                const range = new Range();
                range.selectNode(texts.currentNode);
                const text = range.getBoundingClientRect();
                const box = holder.closest('button, .button, .square, #identities div, td, section, dialog, .case, body').getBoundingClientRect();
                const clipped = holder.clientWidth > 0 && holder.scrollWidth > holder.clientWidth + 1;
                if (text.width > 0 && !holder.closest('svg') && (clipped || text.left < Math.max(0, box.left) - 1 || text.right > Math.min(width, box.right) + 1)) {
                  faults.push(`${holder.tagName}#${holder.id} "${holder.textContent.trim().slice(0, 30)}" is cut`);
                }
              }
              return faults;
            }""";

    /** The big screen does not scroll, so there words can be cut from below too. */
    private static final String BELOW = """
            [...document.querySelectorAll('html, main > *, #say, #notes')]
              .filter((box) => box.checkVisibility() && (box.getBoundingClientRect().bottom > innerHeight + 1
                || (getComputedStyle(box).overflowY !== 'visible' && box.scrollHeight > box.clientHeight + 1)))
              .map((box) => `${box.tagName}#${box.id} is too tall`)""";

    private Fit() {}

    /** Of the open dialog, if there is one. */
    static List<String> cut(Page page) {
        return cut(page, "() => () => {}");
    }

    /** After a script that changes the page, and gives the function that undoes it. No repaint comes between. */
    static List<String> cut(Page page, String change) {
        return texts(page.evaluate(
                "(width) => { const undo = (%s)(); const faults = (%s)(width); undo(); return faults; }"
                        .formatted(change, CUT),
                page.viewportSize().width));
    }

    static List<String> cutOnAScreen(Page page) {
        return Stream.concat(cut(page).stream(), texts(page.evaluate(BELOW)).stream())
                .toList();
    }

    static List<String> texts(Object list) {
        return ((List<?>) list).stream().map(String::valueOf).toList();
    }

    /** On A4, and on Letter. */
    static List<Long> printedSides(Page page) {
        return Stream.of("A4", "Letter")
                .map(paper -> new String(page.pdf(new Page.PdfOptions().setFormat(paper)), StandardCharsets.ISO_8859_1))
                .map(pdf -> Pattern.compile("/Type\\s*/Page\\b")
                        .matcher(pdf)
                        .results()
                        .count())
                .toList();
    }
}
