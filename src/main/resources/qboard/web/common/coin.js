/** @import { State } from './types.js' */
import { capitalised, html, svg } from './dom.js';
import { Phrase, say } from './say.js';

/** A toss older than this is not news, as after a reload. */
const NEWS_MS = 1_500;

/** @type {Record<string, Phrase>} */
const SOURCES = {
  multiplier: new Phrase('page.source-multiplier'),
  chip: new Phrase('page.source-chip'),
  hwrng: new Phrase('page.source-hwrng'),
  system: new Phrase('page.source-system'),
  fixed: new Phrase('page.source-fixed'),
  'real coin': new Phrase('page.source-real'),
  'two boards': new Phrase('page.source-both'),
};

// A cat's head, and a cat's tail.
const FACES = {
  heads: 'M27 26l15 11q8-2 16 0l15-11l2 26q2 24-25 24T25 52zM39 52v5M61 52v5M47 63l3 3l3-3',
  tails: 'M28 72c22 6 34-4 24-20C43 38 50 25 62 26c10 1 13 12 6 17',
};

/**
 * Where a bit comes from, to be put into a sentence.
 * @param {string} source
 */
export function describeSource(source) {
  return SOURCES[source.split(':')[0]] ?? new Phrase('page.source-other', source);
}

/** @param {'heads' | 'tails'} side */
export function drawCoin(side) {
  return svg(
    'svg',
    { class: `coin ${side}`, viewBox: '0 0 100 100', 'aria-hidden': 'true' },
    svg('circle', { cx: '50', cy: '50', r: '48' }),
    svg('circle', { class: 'rim', cx: '50', cy: '50', r: '42' }),
    svg('path', { d: FACES[side] }),
  );
}

/**
 * Gives a function that throws a coin over the board for each new toss. The coin is never in the way of a click.
 * @param {HTMLElement} board
 * @returns {(state: State) => void}
 */
export function coinOver(board) {
  /** @type {number | undefined} */
  let shownAtMs;
  return ({ flip }) => {
    if (flip && flip.atMs !== shownAtMs && flip.ageMs < NEWS_MS) {
      const word = html('strong', {}, capitalised(say(`page.${flip.side}`)));
      const thrown = html('div', { class: 'thrown', 'aria-hidden': 'true' }, drawCoin(flip.side), word);
      thrown.addEventListener('animationend', (event) => event.target === thrown && thrown.remove());
      board.append(thrown);
    }
    shownAtMs = flip?.atMs;
  };
}
