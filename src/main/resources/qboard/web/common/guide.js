/** @import { State } from './types.js' */

/**
 * The demo or the lesson that leads the player, if any.
 * @param {State} state
 */
export function guideOf({ demo, lesson }) {
  return demo ?? lesson ?? undefined;
}

/**
 * Whether the pieces are a game's, as they are not between scenes or lessons.
 * @param {State} state
 */
export function inPlay(state) {
  return (guideOf(state)?.phase ?? 'play') === 'play';
}
