// The count of worlds. It runs down to each new value, and the digits that it has lost stay as shadows.

/** @import { State } from '../common/types.js' */
import { byId, html, reducedMotion, setText } from '../common/dom.js';
import { drawToken, KINDS } from '../common/pieces.js';
import { say } from '../common/say.js';

const RUN_MS = 1_100;

/** The largest count is below 2^53, so a number holds it exactly. */
let worlds = 0;
let plies = 0;
let frame = 0;

byId('symbols').append(
  ...Object.entries(KINDS).map(([kinds, word]) => html('li', {}, drawToken({ side: 'black', kinds }), word)),
);

/**
 * @param {State} state
 * @param {boolean} shown
 */
export function showWorlds(state, shown) {
  const before = worlds;
  const movedOn = state.moves.length === plies + 1;
  worlds = Number(state.worlds ?? 0);
  plies = state.moves.length;
  byId('worlds').hidden = !shown;
  if (worlds === before && !movedOn) {
    return;
  }
  const first = Number(state.demo?.firstWorlds ?? worlds);
  const shrank = worlds < before && worlds > 0 && movedOn;
  const words = worlds === 1 ? say('page.last-world') : say('page.possible-worlds');
  setText(byId('worlds-words'), shrank ? say('page.vanished', words, lost(before)) : words);
  cancelAnimationFrame(frame);
  const beganMs = performance.now();
  const step = () => {
    const done = shrank && !reducedMotion.matches ? Math.min(1, (performance.now() - beganMs) / RUN_MS) : 1;
    write(done === 1 ? worlds : Math.round(before * (worlds / before) ** done), first);
    frame = done === 1 ? 0 : requestAnimationFrame(step);
  };
  step();
}

/** @param {number} before */
function lost(before) {
  const percent = Math.round(100 * (1 - worlds / before));
  return percent > 99 ? say('page.nearly-all') : percent < 1 ? say('page.nearly-none') : percent;
}

/**
 * @param {number} count
 * @param {number} first the count that the game began with
 */
function write(count, first) {
  const [digits, all] = [count, first].map((number) => number.toLocaleString('en'));
  setText(byId('worlds-gone'), all.slice(0, Math.max(0, all.length - digits.length)).replace(/\d/g, '0'));
  setText(byId('worlds-left'), digits);
}
