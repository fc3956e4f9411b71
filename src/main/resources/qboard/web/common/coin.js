/** @import { State } from './types.js' */
import { capitalised, html, svg } from './dom.js';
import { say } from './say.js';

/** A toss older than this is not news, as after a reload. */
const NEWS_MS = 1_500;

/** @type {Record<string, string>} */
const SOURCES = {
  multiplier: say('page.source-multiplier'),
  chip: say('page.source-chip'),
  hwrng: say('page.source-hwrng'),
  system: say('page.source-system'),
  fixed: say('page.source-fixed'),
  'real coin': say('page.source-real'),
  'two boards': say('page.source-both'),
};

// A cat's head, and a cat's tail.
const FACES = {
  heads: 'M27 26l15 11q8-2 16 0l15-11l2 26q2 24-25 24T25 52zM39 52v5M61 52v5M47 63l3 3l3-3',
  tails: 'M28 72c22 6 34-4 24-20C43 38 50 25 62 26c10 1 13 12 6 17',
};

/**
 * Where a bit comes from, in words.
 * @param {string} source
 */
export function describeSource(source) {
  return SOURCES[source.split(':')[0]] ?? say('page.source-other', source);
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
