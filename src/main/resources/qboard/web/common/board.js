/** @import { Figure, Figures } from './figures.js' */
import { html, reducedMotion, svg } from './dom.js';
import { describePiece, drawPiece, KINDS } from './pieces.js';
import { say } from './say.js';

const FILES = [...'abcdefgh'];
const RANKS = [...'12345678'];
const SLIDE_MS = 180;
const FIRST_CORNER = 72;

/** In the order of a frame's lights. */
export const SQUARES = RANKS.flatMap((rank) => FILES.map((file) => file + rank));

/** @typedef {{from: string, to: string, style: 'capture' | 'aim' | 'proposal' | 'link'}} Line */

/** Draws a board into an element, which needs board.css. It knows no rules and takes no input. */
export class Board {
  element;
  #grid = html('div', { class: 'squares', role: 'grid', 'aria-label': say('page.board') });
  #lines = svg('svg', { class: 'lines', viewBox: '0 0 8 8', 'aria-hidden': 'true' });
  #ranks = html('div', { class: 'ranks', 'aria-hidden': 'true' });
  #files = html('div', { class: 'files', 'aria-hidden': 'true' });
  #cells = new Map(SQUARES.map((square, index) => [square, cell(square, index)]));
  #lights = [...this.#cells.values()].map(({ glow }) => glow);
  #corners = html('div', { class: 'corners', 'aria-hidden': 'true' });
  #frame = new Uint8Array();
  /** @type {Figures} */
  #figures = {};
  #flipped = false;

  /**
   * @param {HTMLElement} element
   * @param {{lamps?: boolean}} options `lamps` adds the eight lights of the frame
   */
  constructor(element, { lamps = false } = {}) {
    this.element = element;
    element.classList.add('board');
    element.append(html('div', { class: 'case' }, this.#ranks, this.#grid, this.#corners, this.#lines, this.#files));
    if (lamps) {
      const labels = [...Object.values(KINDS), say('colour.white'), say('colour.black')];
      const glows = labels.map(() => html('i', { class: 'glow' }));
      const lamp = (/** @type {string} */ label, /** @type {number} */ index) =>
        html('span', {}, html('b', {}, glows[index]), label);
      element.firstElementChild?.append(html('div', { class: 'lamps', 'aria-hidden': 'true' }, ...labels.map(lamp)));
      this.#lights.push(...glows);
    }
    this.flip(false);
  }

  get flipped() {
    return this.#flipped;
  }

  /** @param {boolean} flipped whether Black is at the bottom */
  flip(flipped) {
    this.#flipped = flipped;
    const files = flipped ? [...FILES].reverse() : FILES;
    const ranks = flipped ? RANKS : [...RANKS].reverse();
    const row = (/** @type {string} */ rank) =>
      html('div', { role: 'row' }, ...files.map((file) => this.square(file + rank)));
    const focused = [...this.#cells.values()].find(({ root }) => root === document.activeElement);
    this.#grid.replaceChildren(...ranks.map(row));
    focused?.root.focus();
    this.#files.replaceChildren(...files.map((file) => html('span', {}, file)));
    this.#ranks.replaceChildren(...ranks.map((rank) => html('span', {}, rank)));
    [this.#lines, this.#corners].forEach((layer) => layer.classList.toggle('flipped', flipped));
  }

  /** @param {string} square */
  square(square) {
    return this.#cell(square).root;
  }

  /**
   * The square under a point of the window.
   * @param {{clientX: number, clientY: number}} point
   */
  squareAt({ clientX, clientY }) {
    const box = this.#grid.getBoundingClientRect();
    const [file, rank] = [(clientX - box.left) / box.width, (box.bottom - clientY) / box.height].map((part) =>
      Math.floor(8 * (this.#flipped ? 1 - part : part)),
    );
    return FILES[file] && RANKS[rank] ? FILES[file] + RANKS[rank] : undefined;
  }

  /**
   * @param {Figures} figures
   * @param {(square: string) => string | undefined} note what a screen reader says after the piece
   */
  showPieces(figures, note = () => undefined) {
    const left = SQUARES.filter((square) => this.#figures[square] && !figures[square]);
    const arrived = SQUARES.filter((square) => figures[square] && figures[square].side !== this.#figures[square]?.side);
    for (const [square, { root, figure }] of this.#cells) {
      /** @type {Figure | undefined} */
      const now = figures[square];
      if (now?.side !== this.#figures[square]?.side || now?.kinds !== this.#figures[square]?.kinds) {
        figure.replaceChildren(...(now ? [drawPiece(now)] : []));
      }
      root.classList.toggle('taken', Boolean(now));
      root.classList.toggle('lifted', Boolean(now?.lifted));
      const piece = now ? describePiece(now) : say('page.empty');
      const words = [square, piece, now?.lifted && say('page.in-the-air'), note(square)];
      root.setAttribute('aria-label', words.filter(Boolean).join(', '));
    }
    this.#figures = figures;
    if (left.length === 1 && arrived.length === 1) {
      this.#slide(left[0], arrived[0]);
    }
  }

  /**
   * Draws the lights as those of a board that is imitated, or else as the usual ones.
   * @param {{lamps: string, imitated: boolean}} fitted
   */
  showLamps({ lamps, imitated }) {
    this.element.dataset.lamps = imitated ? lamps : '';
  }

  /** @param {Uint8Array} frame red, green and blue of each light, and then of any corners */
  showFrame(frame) {
    if (frame.length > 3 * FIRST_CORNER && this.#corners.childElementCount === 0) {
      this.#addCorners();
    }
    this.#lights.forEach((glow, light) => {
      const rgb = [...frame.subarray(3 * light, 3 * light + 3)];
      if (rgb.some((level, part) => level !== this.#frame[3 * light + part])) {
        // Light only ever adds to the square, so a dim colour is a faint one and not a dark one.
        const strongest = Math.max(...rgb);
        glow.style.color = `rgb(${rgb.map((level) => (255 * level) / (strongest || 1)).join(' ')})`;
        glow.style.opacity = String(Math.min(1, 1.2 * (strongest / 255) ** 1.4));
      }
    });
    this.#frame = Uint8Array.from(frame);
  }

  /** @param {Line[]} lines */
  showLines(lines) {
    this.#lines.replaceChildren(...lines.map(drawLine));
  }

  /** @param {Record<string, string>} captions words to write on squares */
  showCaptions(captions) {
    this.#cells.forEach(({ caption }, square) => (caption.textContent = captions[square] ?? ''));
  }

  /**
   * Gives a class to just these squares.
   * @param {string} name
   * @param {string[]} squares
   */
  mark(name, squares) {
    this.#cells.forEach(({ root }, square) => root.classList.toggle(name, squares.includes(square)));
  }

  #addCorners() {
    for (let corner = 0; corner < 9 * 9; corner++) {
      const glow = html('i', { class: 'glow' });
      const socket = html('b', {}, glow);
      Object.assign(socket.style, { left: `${12.5 * (corner % 9)}%`, bottom: `${12.5 * Math.floor(corner / 9)}%` });
      this.#corners.append(socket);
      this.#lights[FIRST_CORNER + corner] = glow;
    }
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #slide(from, to) {
    if (!reducedMotion.matches && !this.element.classList.contains('dragging')) {
      const [start, end] = [from, to].map((square) => this.square(square).getBoundingClientRect());
      const translate = [`${start.left - end.left}px ${start.top - end.top}px`, '0 0'];
      this.#cell(to).figure.animate({ translate }, { duration: SLIDE_MS, easing: 'ease-out' });
    }
  }

  /** @param {string} square */
  #cell(square) {
    const found = this.#cells.get(square);
    if (!found) {
      throw new Error(`${square} is no square`);
    }
    return found;
  }
}

/**
 * @param {string} square
 * @param {number} index
 */
function cell(square, index) {
  const glow = html('i', { class: 'glow' });
  const figure = html('span', { class: 'figure' });
  const caption = html('span', { class: 'caption' });
  const shade = (index + (index >> 3)) % 2 === 0 ? 'dark' : 'light';
  const root = html('div', { class: `square ${shade}`, role: 'gridcell', 'data-square': square }, glow, figure, caption);
  return { root, glow, figure, caption };
}

/**
 * An arrow, or for a link an arc. Both stop short of the pieces.
 * @param {Line} line
 */
function drawLine({ from, to, style }) {
  const [[x, y], [toX, toY]] = [from, to].map((square) => [
    FILES.indexOf(square[0]) + 0.5,
    7.5 - RANKS.indexOf(square[1]),
  ]);
  const end = Math.hypot(toX - x, toY - y) - 0.38;
  const d =
    style === 'link'
      ? `M.38 .08Q${end / 2} ${end / 5} ${end} .08`
      : `M.36 -.045H${end - 0.24}v-.12L${end + 0.04} 0L${end - 0.24} .165v-.12H.36z`;
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return svg('path', { class: style, d, transform: `translate(${x} ${y}) rotate(${degrees})` });
}
