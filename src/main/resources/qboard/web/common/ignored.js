/** @import { State } from './types.js' */

/**
 * The board's own squares that are not read.
 * @param {State} state
 * @returns {string[]}
 */
export function ignoredSquares({ settings }) {
  return settings.ignore.match(/[a-h][1-8]/g) ?? [];
}

/**
 * The command that ignores a square, or reads it again.
 * @param {State} state
 * @param {string} square
 */
export function toggleIgnored(state, square) {
  const before = ignoredSquares(state);
  const after = before.includes(square) ? before.filter((other) => other !== square) : [...before, square];
  return `set ignore ${after.join(' ') || 'off'}`;
}
