/** @import { Legend, State } from '../common/types.js' */
/** @import { Sight } from './table.js' */
import { SQUARES } from '../common/board.js';
import { byId, changeDetector, html, setText } from '../common/dom.js';
import { usePalette } from '../common/pieces.js';
import { say } from '../common/say.js';

const legendChanged = changeDetector();
const litChanged = changeDetector();

/**
 * Explains the lights that are on now, and all of them in the help.
 * @param {Sight} sight
 */
export function showLegend({ state, legend }) {
  const roles = Object.keys(legend.roles);
  const { signal, fitted } = state;
  // A virtual board with few lights shows no roles, but only its one signal.
  const lit = roles.filter((role) => !(signal && fitted.imitated) && Object.values(state.lights).includes(role));
  setText(byId('signal'), signal && legend.signals[signal] ? say('page.on-board', legend.signals[signal]) : '');
  setText(byId('corners'), fitted.lamps.startsWith('corners') ? say('page.corners') : '');
  if (legendChanged(legend)) {
    usePalette(legend);
    byId('legend').replaceChildren(...roles.map((role) => entry(legend, role, true)));
  }
  if (litChanged(legend, lit)) {
    byId('lit').replaceChildren(...lit.map((role) => entry(legend, role, false)));
  }
}

/**
 * @param {Legend} legend
 * @param {string} role
 * @param {boolean} withMotion
 */
function entry(legend, role, withMotion) {
  const { colour, strength, motion, meaning } = legend.roles[role];
  const swatch = html('i');
  swatch.style.color = colour;
  swatch.style.opacity = String(strength);
  if (role === 'identity') {
    swatch.style.background = `conic-gradient(${Object.values(legend.kinds).join()})`;
  }
  const moves = withMotion && motion !== 'steady';
  return html('li', {}, swatch, moves ? say('page.with-motion', meaning, say(`motion.${motion}`)) : meaning);
}

/**
 * The lights with nothing that pulses, flashes or takes turns, for those who ask for less motion.
 * @param {State} state
 * @param {Legend} legend
 */
export function stillFrame(state, legend) {
  const levels = SQUARES.flatMap((square) => {
    const name = state.lights[square];
    const role = legend.roles[name];
    const colour = name === 'identity' ? legend.kinds[state.pieces[square]?.kinds] : role?.colour;
    return [1, 3, 5].map((at) => (colour ? role.strength * parseInt(colour.slice(at, at + 2), 16) : 0));
  });
  return Uint8Array.from(levels);
}
