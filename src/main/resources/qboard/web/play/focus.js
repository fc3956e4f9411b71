/**
 * When the control that has the focus goes or is disabled, the focus moves to one beside it, or else to the board. A
 * browser would drop it, and with it the place of anyone who has only a keyboard.
 * @param {HTMLElement} board
 */
export function keepFocus(board) {
  /**
   * The focused element and then those around it, which it cannot name once it is removed.
   * @type {Element[]}
   */
  let path = [];
  addEventListener('focusin', (event) => (path = event.composedPath().filter((each) => each instanceof Element)));
  new MutationObserver(() => {
    const [focused] = path;
    if (focused && [focused, document.body].includes(document.activeElement ?? document.body) && !usable(focused)) {
      const next = neighbour(path) ?? board.querySelector('[tabindex="0"]');
      if (next instanceof HTMLElement) {
        next.focus({ preventScroll: true });
      }
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['hidden', 'disabled', 'open', 'class'] });
}

/** @param {Element} control */
function usable(control) {
  return control.getClientRects().length > 0 && !control.matches(':disabled');
}

/**
 * The nearest button or link within the same part of a panel, or anywhere in the same dialog. A field would bring up a
 * phone's keyboard.
 * @param {Element[]} path
 */
function neighbour(path) {
  const end = path.findIndex((each) => each.matches('section, aside, main, body'));
  return path
    .slice(1, end)
    .flatMap((around) => [...around.querySelectorAll('button, a[href]')])
    .find(usable);
}
