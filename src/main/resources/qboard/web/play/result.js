/** @import { Table } from './table.js' */
import { request } from '../common/api.js';
import { changeDetector, typed } from '../common/dom.js';
import { guideOf } from '../common/guide.js';

/** @param {number} id */
export function reviewAddress(id) {
  return `/review?game=${id}`;
}

/**
 * Offers the review of a game as soon as it is over.
 * @param {Table} table
 */
export function wireReviewLink(table) {
  const link = typed('review-this', HTMLAnchorElement);
  const changed = changeDetector();
  let question = 0;
  table.watch(async ({ state }) => {
    const over = Boolean(state.outcome) && state.moves.length > 0 && !guideOf(state);
    if (changed(over, state.serial, state.started)) {
      const asked = ++question;
      link.hidden = true;
      const id = over ? await storedId(state.started).catch(() => undefined) : undefined;
      if (id !== undefined && asked === question) {
        link.href = reviewAddress(id);
        link.hidden = false;
      }
    }
  });
}

/**
 * The game on the board need not be the newest, after an import or a change of variant.
 * @param {string | null | undefined} started null if it could not be stored
 * @param {string} query
 * @returns {Promise<number | undefined>}
 */
async function storedId(started, query = '') {
  if (started === null) {
    return undefined;
  }
  /** @type {{games: {id: number, started: string}[], more: boolean}} */
  const { games, more } = await request(`/api/games${query}`);
  const found = games.find((game) => game.started === (started ?? game.started));
  return found || !more ? found?.id : storedId(started, `?before=${games.at(-1)?.id}`);
}
