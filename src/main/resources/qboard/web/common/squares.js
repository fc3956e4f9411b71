// Pointing at squares, by mouse, touch or keyboard.

/** @import { Board } from './board.js' */
import { SQUARES } from './board.js';
import { html } from './dom.js';

const DRAG_PX = 6;

/** @type {Record<string, [number, number]>} */
const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @param {Event} event */
function squareOf({ target }) {
  return target instanceof Element ? target.closest('[data-square]')?.getAttribute('data-square') : undefined;
}

/**
 * Calls back for a click, a tap, Enter or Space. The board is one tab stop, and arrow keys move within it.
 * @param {Board} board
 * @param {(square: string, shifted: boolean) => void} choose
 */
export function onChoose(board, choose) {
  const makeTabStop = (/** @type {string} */ stop) =>
    SQUARES.forEach((square) => (board.square(square).tabIndex = square === stop ? 0 : -1));
  makeTabStop('e2');
  board.element.addEventListener('focusin', (event) => makeTabStop(squareOf(event) ?? 'e2'));
  board.element.addEventListener('click', (event) => {
    const square = squareOf(event);
    if (square) {
      choose(square, event.shiftKey);
    }
  });
  board.element.addEventListener('keydown', (event) => {
    const square = squareOf(event);
    if (square && event.key in ARROW_KEYS) {
      event.preventDefault();
      const [files, ranks] = ARROW_KEYS[event.key].map((step) => (board.flipped ? -step : step));
      const next = String.fromCharCode(square.charCodeAt(0) + files, square.charCodeAt(1) + ranks);
      board.square(SQUARES.includes(next) ? next : square).focus();
    } else if (square && (event.key === 'Enter' || event.key === ' ')) {
      event.preventDefault();
      if (!event.repeat) {
        choose(square, event.shiftKey);
      }
    }
  });
}

/**
 * Calls back for a right click, a long touch, or the key I.
 * @param {Board} board
 * @param {(square: string) => boolean} read says whether there was anything to read
 */
export function onRead(board, read) {
  /** @param {Event} event */
  function asked(event) {
    const square = squareOf(event);
    if (square && read(square)) {
      event.preventDefault();
    }
  }
  board.element.addEventListener('contextmenu', asked);
  board.element.addEventListener('keydown', (event) => /^i$/i.test(event.key) && !event.ctrlKey && !event.metaKey && asked(event));
}

/**
 * Lets pieces be dragged while the board has the class `movable`.
 * @param {Board} board
 * @param {(square: string) => void} grab
 * @param {(square: string | undefined) => Promise<unknown>} drop is given no square if it was off the board
 */
export function onDrag(board, grab, drop) {
  /** @type {{square: string, start: PointerEvent, carried?: HTMLElement} | undefined} */
  let press;

  board.element.addEventListener('pointerdown', (start) => {
    const square = squareOf(start);
    if (square && start.isPrimary && start.button === 0 && board.square(square).matches('.movable .taken')) {
      press = { square, start };
    }
  });
  addEventListener('pointermove', (event) => {
    if (press?.start.pointerId !== event.pointerId) {
      return;
    }
    const { square, start } = press;
    if (!press.carried && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > DRAG_PX) {
      press.carried = carry(board, square);
      // The click that ends a drag then goes to the board, and to none of its squares.
      board.element.setPointerCapture(event.pointerId);
      grab(square);
    }
    press.carried?.style.setProperty('translate', `${event.clientX}px ${event.clientY}px`);
  });

  /** @param {PointerEvent} event */
  async function release(event) {
    if (press?.start.pointerId !== event.pointerId) {
      return;
    }
    const { carried } = press;
    press = undefined;
    if (carried) {
      await drop(event.type === 'pointerup' ? board.squareAt(event) : undefined);
      carried.remove();
      board.element.classList.remove('dragging');
    }
  }
  addEventListener('pointerup', release);
  addEventListener('pointercancel', release);
}

/**
 * A copy of a square's piece, to follow the pointer.
 * @param {Board} board
 * @param {string} square
 */
function carry(board, square) {
  const carried = html('div', { class: 'carried' }, board.square(square).querySelector('.piece')?.cloneNode(true) ?? '');
  carried.style.setProperty('--size', `${1.15 * board.square(square).offsetWidth}px`);
  board.element.classList.add('dragging');
  document.body.append(carried);
  return carried;
}
