/** @import { State } from '../common/types.js' */
/** @import { Sight } from './table.js' */
import { byId, html, setText } from '../common/dom.js';
import { say } from '../common/say.js';
import { showOccasion } from './names.js';

const SIDES = /** @type {const} */ (['white', 'black']);
const TICK_MS = 100;

const labels = { white: html('bdi', {}, say('page.white')), black: html('bdi', {}, say('page.black')) };
SIDES.forEach((side) => byId(side).replaceChildren(html('i'), labels[side], html('time')));

/** @type {State['clocks']} */
let clocks = null;
let lowTimeMs = 0;
let heardAtMs = 0;
let timer = 0;

/**
 * Who plays, whose turn it is, and the clocks, which run on here between states.
 * @param {Sight} sight
 */
export function showPlayers({ state }) {
  for (const side of SIDES) {
    byId(side).setAttribute('aria-current', String(!state.outcome && state.turn === side));
    byId(side).title = state[side] ? say('page.seat', say(`page.${side}`), state[side]) : '';
    setText(labels[side], state[side] || say(`page.${side}`));
  }
  showOccasion(state);
  if (state.clocks !== clocks) {
    ({ clocks, lowTimeMs } = state);
    heardAtMs = performance.now();
    tick();
  }
}

function tick() {
  for (const side of SIDES) {
    const face = byId(side).lastElementChild;
    const leftMs = clocks && clocks[side] - (clocks.running === side ? performance.now() - heardAtMs : 0);
    if (face) {
      setText(face, leftMs === null ? '' : minutesAndSeconds(leftMs));
      face.classList.toggle('low', leftMs !== null && leftMs < lowTimeMs);
    }
  }
  clearTimeout(timer);
  if (clocks?.running) {
    timer = setTimeout(tick, TICK_MS);
  }
}

/** @param {number} ms */
function minutesAndSeconds(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
