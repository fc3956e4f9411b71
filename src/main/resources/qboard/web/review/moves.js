// The table of moves. It has every value that the charts draw.

/** @import { Game, Ply, Review } from './types.js' */
import { byId, html } from '../common/dom.js';
import { language, say } from '../common/say.js';
import { GRADES, label, link, percent, plain, points, scoreAfter, signed } from './words.js';

/** @typedef {[string, (ply: Ply | undefined, number: number) => string]} Column */

/**
 * @param {Review} review
 * @returns {Column[]}
 */
function columns(review) {
  /** @type {Column[]} */
  const all = [
    [say('page.review.column-chances'), (_, number) => percent(scoreAfter(review, number))],
    [say('page.review.column-loss'), (ply) => (ply && points(ply.loss) ? plain(ply.loss) : '')],
  ];
  if (review.hasTosses) {
    all.push([say('page.review.column-luck'), (ply) => (ply?.toss ? signed(ply.luck) : '')]);
  }
  if (review.startWorlds) {
    const short = new Intl.NumberFormat(language, { notation: 'compact' });
    all.push([say('page.review.column-worlds'), (ply) => short.format(Number(ply?.worlds ?? review.startWorlds))]);
  }
  return all;
}

/**
 * @param {Game} game
 * @param {Review} [review] the moves are listed while it is being made
 */
export function listMoves(game, review) {
  const values = review ? columns(review) : [];
  const heads = [say('page.review.column-move'), ...values.map(([head]) => head)];
  const rows = Array.from({ length: game.steps.length + 1 }, (_, number) => {
    const ply = review?.plies[number - 1];
    const move = link(game, number, label(game, number));
    if (ply?.grade) {
      const { mark, word } = GRADES[ply.grade];
      move.append(html('span', { class: `grade ${ply.grade}`, role: 'img', title: word, 'aria-label': word }, mark));
    }
    return html('tr', {}, html('th', { scope: 'row' }, move), ...values.map(([, cell]) => html('td', {}, cell(ply, number))));
  });
  byId('moves').replaceChildren(
    html('thead', {}, html('tr', {}, ...heads.map((head) => html('th', { scope: 'col' }, head)))),
    html('tbody', {}, ...rows),
  );
}

/** @param {number} ply */
export function markMove(ply) {
  const frame = byId('moves-frame');
  frame.querySelector('[aria-current]')?.removeAttribute('aria-current');
  const move = frame.querySelector(`[data-ply="${ply}"]`);
  move?.setAttribute('aria-current', 'true');
  // Only the list scrolls: scrollIntoView would take the page away from the board.
  const [box, row] = [frame.getBoundingClientRect(), move?.getBoundingClientRect()];
  if (row && (row.top < box.top + 2 * row.height || row.bottom > box.bottom)) {
    frame.scrollTop += row.top - box.top - box.height / 2;
  }
}
