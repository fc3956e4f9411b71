// What the page asks of the service.

/** @import { State } from '../common/types.js' */
/** @import { Game, Review } from './types.js' */
import { request } from '../common/api.js';
import { say } from '../common/say.js';

const ASK_AGAIN_MS = 400;

/**
 * @param {string | null} id none for the newest
 * @returns {Promise<Game>}
 */
export async function loadGame(id) {
  const wanted = id ?? (await request('/api/games')).games[0]?.id;
  if (wanted === undefined) {
    throw new Error(say('page.no-games'));
  }
  return request(`/api/games/${encodeURIComponent(wanted)}`);
}

/**
 * Asks until it is ready. There is none if the game's moves have changed since it was loaded.
 * @param {Game} game
 * @param {boolean} control a POST goes before spectators, and is not rationed
 * @param {(progress: {waiting: boolean, done: number, total: number}) => void} report
 * @returns {Promise<Review | undefined>}
 */
export async function awaitReview({ id, moves }, control, report) {
  for (;;) {
    const answer = await request(`/api/games/${id}/review?plies=${moves.length}`, control ? '' : undefined);
    if (answer.plies) {
      /** @type {Review} */
      const review = answer;
      return review.plies.map(({ move }) => move).join() === moves.join() ? review : undefined;
    }
    report(answer);
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  }
}

/**
 * Begins a copy of the game's first plies, and goes to the board.
 * @param {Game} game
 * @param {Review} review
 * @param {number} ply
 * @param {() => Promise<boolean>} confirmed asked only if a game is in play
 */
export async function playFrom({ variant, moves }, { startFen }, ply, confirmed) {
  /** @type {State} */
  const state = await request('/api/state');
  if (state.moves.length > 0 && !state.outcome && !(await confirmed())) {
    return;
  }
  const played = ply > 0 ? ['moves', ...moves.slice(0, ply)] : [];
  await request('/api/command', ['new', variant, ...(startFen ? [startFen] : []), ...played].join(' '));
  if (state.board === 'virtual') {
    await request('/api/arrange', '');
  }
  location.assign('/');
}
