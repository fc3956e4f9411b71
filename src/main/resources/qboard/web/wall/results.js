// The latest results, and the day's scores.

/** @import { Push, Result } from './boards.js' */
import { byId, html, setText } from '../common/dom.js';
import { say } from '../common/say.js';
import { playersOf, score } from './boards.js';

const LISTED = 100;

/** @type {Result[]} */
let listed = [];
/** @type {Record<string, number>} */
let totals = {};

/** @param {Push} push */
export function takeResults({ whole, results, scores }) {
  if (!results || !scores) {
    return;
  }
  const kept = whole ? [] : listed.filter(({ id }) => !results.some((told) => told.id === id));
  // One with no cause has been taken back.
  listed = [...results.filter(({ cause }) => cause), ...kept].sort((a, b) => b.at - a.at).slice(0, LISTED);
  totals = scores;
}

export function showResults() {
  byId('results').replaceChildren(...listed.map(row));
  byId('no-results').hidden = listed.length > 0;
  setText(byId('scores'), listed.length > 0 ? say('page.wall.scores', totals['1-0'], totals['1/2-1/2'], totals['0-1']) : '');
}

/** @param {Result} game */
function row(game) {
  const how = [playersOf(game) || say(`variant.${game.variant}`), say(`cause.${game.cause}`)].join(' · ');
  return html('li', { title: how }, html('b', {}, score(game.result)), html('bdi', {}, game.board), html('span', {}, how));
}
