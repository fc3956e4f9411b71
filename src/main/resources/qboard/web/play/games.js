// Past games: the list, one of them move by move, and importing more.

/** @import { Piece, Pieces, Toss } from '../common/types.js' */
import { request } from '../common/api.js';
import { Board } from '../common/board.js';
import { describeSource } from '../common/coin.js';
import { complain, sentence } from '../common/dialogs.js';
import { byId, capitalised, html, typed } from '../common/dom.js';
import { language, Phrase, say } from '../common/say.js';
import { moveNumber } from './moves.js';
import { reviewAddress } from './result.js';

/**
 * @typedef {object} Summary
 * @property {number} id
 * @property {string} started
 * @property {string | null} roughDate what is known of it, if `started` is only a stand-in
 * @property {string} variant
 * @property {number} plies
 * @property {string} result
 * @property {string} outcome
 * @property {string} white
 * @property {string} black
 * @property {string} boardName
 */

/** @typedef {{id: number, error: string}} Skipped */

/** @typedef {{notation: string, squares: string[], changes: Record<string, Piece | null>, toss: Toss | null}} Step */

/** @typedef {Summary & {firstPly: number, start: Pieces, steps: Step[], tosses: string[], tossSources: string[]}} PastGame */

const board = new Board(byId('review-board'));
const slider = typed('review-ply', HTMLInputElement);
const list = byId('games-list');
const chooser = html('input', { id: 'games-files', type: 'file', multiple: '', hidden: '' });
const importer = html('button', {}, say('page.import'));
const report = html('ul', { id: 'games-imported', class: 'soft', 'aria-live': 'polite' });

/** @type {PastGame | undefined} */
let game;
let wantedId = 0;
let oldestId = 0;

export function wireGames() {
  byId('games-note').before(html('div', { id: 'games-import', class: 'operator' }, importer, chooser, report));
  importer.addEventListener('click', () => chooser.click());
  chooser.addEventListener('change', () => importAll([...(chooser.files ?? [])]).catch(showFault));
  byId('games').addEventListener('opening', () => {
    list.replaceChildren();
    load('').catch(showFault);
  });
  byId('games-more').addEventListener('click', () => load(`?before=${oldestId}`).catch(showFault));
  byId('review-back').addEventListener('click', () => showPly(slider.valueAsNumber - 1));
  byId('review-on').addEventListener('click', () => showPly(slider.valueAsNumber + 1));
  slider.addEventListener('input', () => showPly(slider.valueAsNumber));
}

/** @param {unknown} error */
function showFault(error) {
  complain(byId('games-note'), error);
}

/** @param {File[]} files */
async function importAll(files) {
  // So that choosing the same file again is a change too.
  chooser.value = '';
  importer.disabled = true;
  report.replaceChildren();
  for (const file of files) {
    const line = report.appendChild(html('li', {}, say('page.importing', file.name)));
    try {
      /** @type {{imported: number, known: number, failed: number, faults: string[]}} */
      const { imported, known, failed, faults } = await request(`/api/games/import?file=${encodeURIComponent(file.name)}`, file);
      line.textContent = say('page.imported', file.name, imported, known, failed);
      report.append(...faults.map((fault) => html('li', { class: 'error' }, fault)));
    } catch (error) {
      line.replaceWith(html('li', { class: 'error' }, say('page.not-imported', file.name, sentence(error))));
    }
  }
  importer.disabled = false;
  list.replaceChildren();
  await load('');
}

/** @param {string} query */
async function load(query) {
  byId('games-more').hidden = true;
  /** @type {{games: Summary[], skipped: Skipped[], more: boolean}} */
  const { games, skipped, more } = await request(`/api/games${query}`);
  const newestFirst = [...games, ...skipped].sort((one, other) => other.id - one.id);
  list.append(...newestFirst.map((each) => ('error' in each ? skippedEntry(each) : entry(each))));
  oldestId = games.at(-1)?.id ?? oldestId;
  byId('games-more').hidden = !more;
  byId('games-note').textContent = list.firstChild ? '' : say('page.no-games');
  if (!query && games.length > 0) {
    await review(games[0].id);
  }
}

/** @param {Skipped} skipped */
function skippedEntry({ error }) {
  return html('li', { class: 'error' }, sentence(error));
}

/** @param {Summary} summary */
function entry({ id, started, roughDate, variant, plies, result, outcome, white, black, boardName }) {
  const when = roughDate ?? new Date(started).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  const facts = [when, say('page.moves', Math.ceil(plies / 2)), boardName];
  const players = [html('bdi', {}, white || say('page.white')), ' – ', html('bdi', {}, black || say('page.black'))];
  const button = html(
    'button',
    { value: String(id) },
    white || black ? html('strong', {}, ...players) : '',
    html('span', {}, say('page.game-of', capitalised(say(`word.${variant}`)), outcome)),
    html('b', {}, result === '*' ? '' : result),
    html('span', { class: 'soft' }, facts.filter(Boolean).join(' · ')),
  );
  button.addEventListener('click', () => review(id).catch(showFault));
  const link = html('a', { class: 'button quiet', href: reviewAddress(id) }, say('page.review'));
  return html('li', {}, button, plies > 0 ? link : '');
}

/** @param {number} id */
async function review(id) {
  wantedId = id;
  /** @type {PastGame} */
  const loaded = await request(`/api/games/${id}`);
  if (id === wantedId) {
    game = loaded;
    list.querySelectorAll('button').forEach((each) => each.setAttribute('aria-pressed', String(each.value === `${id}`)));
    typed('review-pgn', HTMLAnchorElement).href = `/api/games/${id}/pgn`;
    slider.max = String(game.steps.length);
    byId('review').hidden = false;
    showPly(game.steps.length);
  }
}

/** @param {number} wanted */
function showPly(wanted) {
  // The slider keeps the number within the game.
  slider.valueAsNumber = wanted;
  if (!game) {
    return;
  }
  const steps = game.steps.slice(0, slider.valueAsNumber);
  const squares = Object.assign({ ...game.start }, ...steps.map(({ changes }) => changes));
  const last = steps.at(-1);
  board.showPieces(Object.fromEntries(Object.entries(squares).filter(([, piece]) => piece)));
  board.mark('noted', last?.squares ?? []);
  byId('review-move').textContent = last ? describeStep(last, game.firstPly + steps.length - 1) : describeStart(game);
}

/**
 * @param {Step} step
 * @param {number} ply
 */
function describeStep({ notation, toss }, ply) {
  const move = `${moveNumber(ply)} ${notation}`;
  return toss ? say('page.move-tossed', move, describeToss(toss.side, toss.source)) : move;
}

/**
 * A game with no move has no step to show its tosses at.
 * @param {PastGame} game
 */
function describeStart({ steps, tosses, tossSources }) {
  const drawn = steps.length > 0 ? [] : tosses.map((side, i) => describeToss(side, tossSources[i]));
  return drawn.length > 0 ? say('page.start-tossed', drawn.join('; ')) : say('page.start');
}

/** @type {(side: string, source: string) => string} */
const describeToss = (side, source) => say('page.toss-from', new Phrase(`page.${side}`), describeSource(source));
