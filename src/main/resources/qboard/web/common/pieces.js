// The pieces, drawn on a field of 100 by 100.

/** @import { Legend, Piece } from './types.js' */
import { svg } from './dom.js';
import { Phrase, say } from './say.js';

/** @type {Record<string, string>} */
const KIND_KEYS = { K: 'kind.king', Q: 'kind.queen', R: 'kind.rook', B: 'kind.bishop', N: 'kind.knight', P: 'kind.pawn' };

/** The name of each letter. */
export const KINDS = Object.fromEntries(Object.entries(KIND_KEYS).map(([letter, key]) => [letter, say(key)]));

/**
 * The same, for a sentence to put in its own case.
 * @param {string} letter
 */
export function kindPhrase(letter) {
  return new Phrase(KIND_KEYS[letter]);
}

/** @type {(x: number, y: number, radius: number) => string} */
const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

/** @type {(y: number, width: number) => string} */
const collar = (y, width) => `M${50 - width / 2} ${y}h${width}a3.5 3.5 0 0 1 0 7h${-width}a3.5 3.5 0 0 1 0-7z`;

const FOOT = 'M26 86h48v-4a7 7 0 0 0-7-7H33a7 7 0 0 0-7 7z';
const BAND = 'M33 65h34l2 10H31z';

/** @type {Record<string, {parts: string[], marks?: string}>} */
const FIGURES = {
  K: {
    parts: [
      'M46.5 9h7v6h6v7h-6v15h-7V22h-6v-7h6z',
      'M34 65c-4-9-12-14-12-23c0-13 19-15 28-3c9-12 28-10 28 3c0 9-8 14-12 23z',
      BAND,
    ],
    marks: 'M50 41v17',
  },
  Q: {
    parts: [
      'M33 65L20 33l15 15l-1-25l11 21l5-26l5 26l11-21l-1 25l15-15l-13 32z',
      disc(19, 31, 4) + disc(33.5, 20.5, 4) + disc(50, 15, 4) + disc(66.5, 20.5, 4) + disc(81, 31, 4),
      BAND,
    ],
  },
  R: { parts: ['M37 40h26l3 35H34z', 'M29 19h10v8h6v-8h10v8h6v-8h10v15l-7 7H36l-7-7z'] },
  B: {
    parts: [
      'M42 60h16c0 6 3 11 7 15H35c4-4 7-9 7-15z',
      'M50 20c-10 7-17 16-17 24c0 6 4 10 8 12h18c4-2 8-6 8-12c0-8-7-17-17-24z',
      disc(50, 16, 4.5),
      collar(55, 22),
    ],
    marks: 'M57 32l-7 11',
  },
  N: {
    parts: ['M33 75c0-11 9-16 15-26c-5 0-8 2-12 6c-3 3-7 3-10 0c-3-2-4-5-2-8l13-20l1-12l9 7c18 1 28 17 26 35c-1 7-4 12-5 18z'],
    marks: 'M40 34l1-1M57 31c7 6 9 15 7 26',
  },
  P: { parts: ['M43 50h14c0 10 3 18 9 25H34c6-7 9-15 9-25z', disc(50, 34, 12), collar(44, 20)] },
};

const KNIGHTS_WHEEL = Array.from({ length: 8 }, (_, eighth) => {
  const angle = ((eighth + 0.5) * Math.PI) / 4;
  return `M${50 + 31 * Math.cos(angle)} ${50 + 31 * Math.sin(angle)}h0`;
}).join('');

/**
 * Each has a lane of its own, so that any of them can be told on top of the others.
 * @type {Record<string, string>}
 */
const SYMBOLS = {
  N: KNIGHTS_WHEEL,
  R: 'M29.5 29.500h41v41h-41z',
  Q: 'M50 20l30 30l-30 30l-30-30z',
  P: disc(50, 50, 16),
  B: 'M28 28l15 15M72 28L57 43M28 72l15-15M72 72L57 57',
  K: 'M50 40v20M40 50h20',
};

/**
 * A figure if the piece is known, and otherwise a token with the symbol of each thing that it can be.
 * @param {Piece} piece
 */
export function drawPiece({ side, kinds }) {
  if (kinds.length !== 1) {
    return drawToken({ side, kinds });
  }
  const { parts, marks = '' } = FIGURES[kinds];
  return field(
    `piece ${side}`,
    svg('ellipse', { class: 'shadow', cx: '50', cy: '86', rx: '29', ry: '5' }),
    ...[...parts, FOOT].map((d) => svg('path', { class: 'body', d })),
    svg('path', { class: 'marks', d: marks }),
  );
}

/** @param {Piece} piece */
export function drawToken({ side, kinds }) {
  const open = kinds.length === Object.keys(KINDS).length;
  return field(
    `piece token ${side}${open ? ' open' : ''}`,
    svg('path', { class: 'shadow', d: disc(50, 53.5, 38) }),
    svg('path', { class: 'body', d: disc(50, 50, 37.5) }),
    ...Object.keys(SYMBOLS)
      .filter((kind) => kinds.includes(kind))
      .map((kind) => svg('path', { class: `symbol kind-${kind}`, d: SYMBOLS[kind] })),
  );
}

/** @type {(classes: string, ...shapes: SVGElement[]) => SVGElement} */
const field = (classes, ...shapes) =>
  svg('svg', { class: classes, viewBox: '0 0 100 100', 'aria-hidden': 'true' }, ...shapes);

/** @param {Piece} piece */
export function describePiece({ side, kinds }) {
  const colour = new Phrase(`colour.${side}`);
  if (kinds.length === 0 || kinds.length === Object.keys(KINDS).length) {
    return say('page.any-piece', colour);
  }
  const named = [...kinds].map(kindPhrase).reduce((so, kind) => new Phrase('list.or', so, kind));
  return kinds.length === 1 ? say('page.piece', colour, named) : say('page.piece-among', colour, named);
}

/**
 * Gives the symbols the colours that the lights have.
 * @param {Legend} legend
 */
export function usePalette(legend) {
  Object.entries(legend.kinds).forEach(([kind, colour]) =>
    document.documentElement.style.setProperty(`--kind-${kind}`, colour),
  );
}
