// The large board: the one that was chosen, or else wherever the most has happened.

/** @import { Shown, Told } from './boards.js' */
import { Board } from '../common/board.js';
import { drawCoin } from '../common/coin.js';
import { byId, setText } from '../common/dom.js';
import { say } from '../common/say.js';
import { piecesOf, playersOf, statusOf } from './boards.js';
import { markTile, onTileChosen } from './tiles.js';

/** Long enough to take a position in. */
const DWELL_MS = 10_000;
const INTEREST = { move: 1, toss: 2, result: 3 };

const board = new Board(byId('board'));

/** @type {Map<string, Shown>} */
let boards = new Map();
/** @type {Shown | undefined} */
let enlarged;
/** @type {{id: string, interest: number} | undefined} */
let next;
let dwelling = 0;

/** It is kept in the address, so that a player can pass a link to their own board on. */
const chosen = () => boards.get(location.hash.slice(1));

/** @param {Map<string, Shown>} all */
export function offerBoards(all) {
  boards = all;
  const rank = (/** @type {Shown} */ { online, doing, recent, cause }) =>
    online ? 1 + Number(doing === 'play' && recent !== '' && !cause) : 0;
  enlarge(chosen() ?? boards.get(enlarged?.id ?? '') ?? [...boards.values()].sort((a, b) => rank(b) - rank(a))[0]);
}

/**
 * @param {Shown} changed
 * @param {Partial<Told>} news
 */
export function follow(changed, news) {
  if (changed === enlarged) {
    show(changed);
  }
  if ((news.recent || news.cause || news.toss) && ['play', 'scene'].includes(changed.doing)) {
    const interest = changed.cause ? INTEREST.result : changed.toss ? INTEREST.toss : INTEREST.move;
    next = interest >= (next?.interest ?? 0) ? { id: changed.id, interest } : next;
    if (!dwelling) {
      moveOn();
    }
  }
}

function moveOn() {
  const wanted = boards.get(next?.id ?? '');
  next = undefined;
  dwelling = 0;
  if (wanted && !chosen()) {
    enlarge(wanted);
    dwelling = setTimeout(moveOn, DWELL_MS);
  }
}

/** @param {Shown | undefined} wanted */
function enlarge(wanted) {
  if (wanted !== enlarged) {
    // Or a piece would seem to slide from one game into the other.
    board.showPieces({});
  }
  enlarged = wanted;
  byId('enlarged').hidden = !wanted;
  byId('follow').hidden = !chosen();
  byId('following').hidden = Boolean(chosen()) || boards.size < 2;
  markTile(wanted?.id);
  if (wanted) {
    show(wanted);
  }
}

/** @param {Shown} shown */
function show(shown) {
  const { online, worlds, toss } = shown;
  const line = (/** @type {(string | false | null)[]} */ ...parts) => parts.filter(Boolean).join(' · ');
  board.showPieces(piecesOf(shown));
  board.mark('noted', shown.last.split(' '));
  byId('enlarged').classList.toggle('gone', !online);
  setText(byId('name'), shown.label);
  setText(byId('players'), line(playersOf(shown), say(`variant.${shown.variant}`)));
  setText(
    byId('status'),
    line(!online && say('page.wall.offline'), statusOf(shown), worlds && say('page.wall.worlds', BigInt(worlds))),
  );
  byId('recent').replaceChildren(shown.recent, ...(toss ? [drawCoin(toss), say(`page.${toss}`)] : []));
}

/** @param {string} id empty to follow the action */
function choose(id) {
  history.replaceState(null, '', location.pathname + location.search + (id && `#${id}`));
  offerBoards(boards);
}

onTileChosen(choose);
byId('follow').addEventListener('click', () => choose(''));
addEventListener('hashchange', () => offerBoards(boards));
