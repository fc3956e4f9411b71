// The count of worlds. It runs down to each new value, and the digits that it has lost stay as shadows.

/** @import { State } from '../common/types.js' */
import { byId, html, reducedMotion, setText } from '../common/dom.js';
import { drawToken, KINDS } from '../common/pieces.js';
import { language, say } from '../common/say.js';

const RUN_MS = 1_100;

/** The largest count is below 2^53, so a number holds it exactly. */
let worlds = 0;
let moves = '';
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
  const movedOn = state.moves.length > 0 && state.moves.slice(0, -1).join() === moves;
  worlds = Number(state.worlds ?? 0);
  const same = state.moves.join() === moves;
  moves = state.moves.join();
  byId('worlds').hidden = !shown;
  if (worlds === before && same) {
    return;
  }
  const first = Number(state.demo?.firstWorlds ?? worlds);
  const shrank = worlds < before && worlds > 0 && movedOn;
  const words = say('page.show.worlds', worlds);
  setText(byId('worlds-words'), shrank ? vanished(words, before) : words);
  cancelAnimationFrame(frame);
  const beganMs = performance.now();
  const step = () => {
    const done = shrank && !reducedMotion.matches ? Math.min(1, (performance.now() - beganMs) / RUN_MS) : 1;
    write(done === 1 ? worlds : Math.round(before * (worlds / before) ** done), first);
    frame = done === 1 ? 0 : requestAnimationFrame(step);
  };
  step();
}

/**
 * @param {string} words
 * @param {number} before
 */
function vanished(words, before) {
  const percent = 100 * (1 - worlds / before);
  if (percent > 99) {
    return say('page.show.nearly-all-vanished', words);
  }
  return percent < 1 ? say('page.show.nearly-none-vanished', words) : say('page.show.vanished', words, Math.round(percent));
}

/**
 * @param {number} count
 * @param {number} first the count that the game began with
 */
function write(count, first) {
  const [digits, all] = [count, first].map((number) => number.toLocaleString(language));
  setText(byId('worlds-gone'), all.slice(0, Math.max(0, all.length - digits.length)).replace(/\d/g, '0'));
  setText(byId('worlds-left'), digits);
}
