// The JSON of docs/broker.md, and what every part of the page says about a board.

/** @import { Pieces, Side } from '../common/types.js' */
import { SQUARES } from '../common/board.js';
import { language, say } from '../common/say.js';

/**
 * @typedef {object} Told
 * @property {string} id
 * @property {string} name
 * @property {boolean} online
 * @property {'play' | 'scene' | 'attract' | 'idle'} doing
 * @property {string} variant
 * @property {string} white
 * @property {string} black
 * @property {string} pieces
 * @property {string} last
 * @property {string} recent
 * @property {Side} turn
 * @property {'heads' | 'tails' | null} toss
 * @property {string | null} worlds
 * @property {string} result
 * @property {string | null} cause
 */

/** @typedef {Told & {label: string}} Shown  The label tells boards of one name apart. */

/** @typedef {Pick<Told, 'id' | 'variant' | 'white' | 'black' | 'result' | 'cause'> & {board: string, at: number}} Result */

/**
 * @typedef {object} Push
 * @property {boolean} [whole]
 * @property {boolean} [broker]
 * @property {('unreadable' | 'newer' | 'full')[]} [faults]
 * @property {(Partial<Told> & {id: string})[]} boards
 * @property {string} [tosses]
 * @property {Result[]} [results]
 * @property {Record<string, number>} [scores]
 */

const byName = new Intl.Collator(language, { numeric: true });

/**
 * Puts them in the order of their names, and numbers those that share one.
 * @param {Shown[]} boards
 */
export function labelled(boards) {
  const sorted = [...boards].sort((a, b) => byName.compare(a.name, b.name) || byName.compare(a.id, b.id));
  /** @type {Map<string, Shown[]>} */
  const twins = new Map();
  sorted.forEach((board) => twins.set(board.name, [...(twins.get(board.name) ?? []), board]));
  twins.forEach((alike, name) =>
    alike.forEach((board, index) => (board.label = alike.length === 1 ? name : `${name} (${index + 1})`)),
  );
  return sorted;
}

/**
 * @param {Told} board
 * @returns {Pieces}
 */
export function piecesOf(board) {
  /** @type {Pieces} */
  const pieces = {};
  board.pieces.split(',').forEach((letters, index) => {
    const kinds = letters.toUpperCase();
    if (kinds) {
      pieces[SQUARES[index]] = { side: kinds === letters ? 'white' : 'black', kinds };
    }
  });
  return pieces;
}

/** @param {string} result as PGN has it */
export function score(result) {
  return result.replaceAll('1/2', '½').replace('-', '–');
}

/** @param {Told} board */
export function statusOf({ doing, turn, result, cause }) {
  if (doing !== 'play') {
    return { scene: say('page.wall.scene'), attract: say('page.wall.attract'), idle: say('page.wall.idle') }[doing];
  }
  if (cause) {
    return `${score(result)} · ${say(`cause.${cause}`)}`;
  }
  return turn === 'white' ? say('page.wall.white-to-move') : say('page.wall.black-to-move');
}

/** @param {{white: string, black: string}} game */
export function playersOf({ white, black }) {
  // The marks keep a name that is written from right to left in its place.
  return white || black ? [white || say('side.white'), black || say('side.black')].map(isolated).join(' – ') : '';
}

/** @param {string} name */
function isolated(name) {
  return `\u2068${name}\u2069`;
}
