// The latest results, and the day's scores.

/** @import { Push, Result } from './boards.js' */
import { byId, html, setText } from '../common/dom.js';
import { say } from '../common/say.js';
import { playersOf, score } from './boards.js';

const LISTED = 100;

/** @type {Result[]} */
let listed = [];

/** @param {Push} push */
export function showResults({ whole, results, scores }) {
  if (!results || !scores) {
    return;
  }
  const kept = whole ? [] : listed.filter(({ id }) => !results.some((told) => told.id === id));
  // One with no cause has been taken back.
  listed = [...results.filter(({ cause }) => cause), ...kept].sort((a, b) => b.at - a.at).slice(0, LISTED);
  byId('results').replaceChildren(...listed.map(row));
  byId('no-results').hidden = listed.length > 0;
  setText(byId('scores'), listed.length > 0 ? say('page.wall.scores', scores['1-0'], scores['1/2-1/2'], scores['0-1']) : '');
}

/** @param {Result} game */
function row(game) {
  const how = [playersOf(game) || say(`variant.${game.variant}`), say(`cause.${game.cause}`)].join(' · ');
  return html('li', { title: how }, html('b', {}, score(game.result)), html('bdi', {}, game.board), html('span', {}, how));
}
