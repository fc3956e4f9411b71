// Sensors say only which squares are taken. This works out which piece to draw where.

/** @import { Piece, State } from './types.js' */
import { guideOf } from './guide.js';

/**
 * `home` is where a strayed piece belongs, and a `spare` one belongs nowhere.
 * @typedef {Piece & {lifted?: boolean, home?: string, spare?: boolean}} Figure
 */

/** @typedef {Record<string, Figure>} Figures */

/**
 * The game's pieces: each on its square, in the air above it, or on a stray square that stands for it.
 * @param {State} state
 * @param {Figures} before what was drawn last, so that a stray stays the piece that it was
 * @param {Record<string, string>} placed the homes of pieces that are known to have been put on these squares
 * @returns {Figures}
 */
export function figuresOf(state, before = {}, placed = {}) {
  // Between scenes or lessons, what stands on the board has nothing to do with what is shown.
  const phase = guideOf(state)?.phase ?? 'play';
  if (phase !== 'play') {
    return ['attract', 'set-up', 'finale'].includes(phase) ? { ...state.pieces } : {};
  }
  /** @type {Figures} */
  const figures = { ...state.pieces };
  const occupied = new Set(state.occupied);
  const virtual = state.board === 'virtual';
  // A real piece is astray only once the board says so, as it may be sliding or about to be announced.
  const strays = (virtual ? state.occupied : state.hands.stray).filter((square) => !state.pieces[square]);
  const away = new Set(virtual ? Object.keys(state.pieces).filter((at) => !occupied.has(at)) : state.hands.lifted);

  /** @type {((stray: string, home: string) => boolean)[]} */
  const surestFirst = [
    (stray, home) => home === (placed[stray] ?? before[stray]?.home),
    (stray, home) => state.pieces[home].side === before[stray]?.side && state.pieces[home].kinds === before[stray].kinds,
    () => true,
  ];
  for (const fits of surestFirst) {
    for (const stray of strays.filter((square) => !figures[square])) {
      const home = [...away].find((square) => state.pieces[square] && fits(stray, square));
      if (home) {
        away.delete(home);
        delete figures[home];
        figures[stray] = { ...state.pieces[home], home };
      }
    }
  }
  for (const stray of strays) {
    figures[stray] ??= { side: before[stray]?.side ?? state.turn, kinds: before[stray]?.kinds ?? '', spare: true };
  }
  for (const square of away) {
    if (figures[square]) {
      figures[square] = { ...figures[square], lifted: true };
    }
  }
  return figures;
}
