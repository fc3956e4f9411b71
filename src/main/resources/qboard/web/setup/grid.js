import { html } from '../common/dom.js';

const SQUARES = [...'87654321'].flatMap((rank) => [...'abcdefgh'].map((file) => file + rank));

/** The bare board, by its own squares, as a picture of what is wanted, read or wrong. */
export class Grid {
  element = html('div', { class: 'grid' });
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();

  /** @param {(square: string) => void} [onTap] makes the squares buttons */
  constructor(onTap) {
    for (const square of SQUARES) {
      const cell = html(onTap ? 'button' : 'span', { 'data-square': square }, square);
      cell.classList.toggle('dark', (square.charCodeAt(0) + square.charCodeAt(1)) % 2 === 0);
      cell.addEventListener('click', () => onTap?.(square));
      this.#cells.set(square, cell);
      this.element.append(cell);
    }
    if (!onTap) {
      this.element.setAttribute('aria-hidden', 'true');
    }
  }

  /**
   * Gives these squares a class, and takes it from all others.
   * @param {'wanted' | 'piece' | 'fault' | 'ignored' | 'chosen'} look
   * @param {string[]} squares
   */
  mark(look, squares) {
    this.#cells.forEach((cell, square) => {
      cell.classList.toggle(look, squares.includes(square));
      if (look === 'chosen') {
        cell.setAttribute('aria-pressed', String(squares.includes(square)));
      }
    });
    return this;
  }
}
