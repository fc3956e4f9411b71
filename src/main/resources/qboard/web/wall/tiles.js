// Every board, as large as lets them all fit.

/** @import { Shown } from './boards.js' */
import { byId, changeDetector, html, setText } from '../common/dom.js';
import { say } from '../common/say.js';
import { playersOf, score, statusOf } from './boards.js';
import { drawMiniature, forgetSprites } from './miniature.js';

/** Past this the list scrolls instead. */
const SMALLEST_SQUARE_PX = 6;
const SQUARE_ON_A_PHONE_PX = 13;

/** From this size a tile has a second line. */
const ROOMY_PX = 180;

const narrow = matchMedia('(max-aspect-ratio: 1/1), (max-width: 800px)');
const list = byId('tiles');

/** @type {Map<string, ReturnType<typeof makeTile>>} */
const tiles = new Map();

/** In the screen's own pixels, so that squares have sharp edges. */
let square = SMALLEST_SQUARE_PX;

/** Counts the changes that outdate every miniature. */
let edition = 0;

/** To be called when sizes or colours change, before the next lay-out. */
export function redrawTiles() {
  forgetSprites();
  edition++;
}

/** @param {string} id */
function makeTile(id) {
  const [stem, number, badge, note] = ['stem', 'number', 'badge', 'note'].map((name) => html('span', { class: name }));
  const canvas = html('canvas');
  const label = html('span', { class: 'label', dir: 'auto' }, stem, number);
  const button = html('button', { class: 'tile', 'data-board': id }, canvas, badge, label, note);
  return { item: html('li', {}, button), button, canvas, stem, number, badge, note, drawn: changeDetector() };
}

/** @param {number} side of a miniature */
function measures(side) {
  const font = Math.round(Math.min(24, Math.max(11, side / 11)));
  const roomy = side >= ROOMY_PX;
  return { font, roomy, gap: Math.round(Math.max(3, side / 22)), below: Math.ceil(font * (roomy ? 2.4 : 1.25)) };
}

/** @param {number} count */
function fit(count) {
  const { width, height } = byId('hall').getBoundingClientRect();
  const fits = (/** @type {number} */ side) => {
    const { gap, below } = measures(side);
    const columns = Math.floor((width + gap) / (side + gap));
    return narrow.matches
      ? columns >= Math.min(Math.ceil(Math.sqrt(count)), Math.floor(width / (8.5 * SQUARE_ON_A_PHONE_PX)))
      : columns > 0 && Math.ceil(count / columns) * (side + below + gap) - gap <= height;
  };
  square = Math.floor((width * devicePixelRatio) / 8);
  while (square > SMALLEST_SQUARE_PX * devicePixelRatio && !fits((8 * square) / devicePixelRatio)) {
    square--;
  }
  const side = (8 * square) / devicePixelRatio;
  const { font, roomy, gap, below } = measures(side);
  Object.entries({ side, font, gap, below }).forEach(([name, px]) => list.style.setProperty(`--${name}`, `${px}px`));
  list.classList.toggle('roomy', roomy);
}

/** @param {Shown[]} boards all of them, in order */
export function layOut(boards) {
  const kept = new Map(boards.map(({ id }) => [id, tiles.get(id) ?? makeTile(id)]));
  const focused = document.activeElement;
  tiles.clear();
  kept.forEach((tile, id) => tiles.set(id, tile));
  list.replaceChildren(...[...kept.values()].map(({ item }) => item));
  if (focused instanceof HTMLElement && list.contains(focused)) {
    focused.focus({ preventScroll: true });
  }
  byId('no-boards').hidden = boards.length > 0;
  if (boards.length > 1) {
    const before = square;
    fit(boards.length);
    if (square !== before) {
      redrawTiles();
    }
    boards.forEach(showTile);
  }
}

/** @param {Shown} board */
export function showTile(board) {
  const tile = tiles.get(board.id);
  if (!tile || tiles.size === 1) {
    return;
  }
  // Boards are mostly told apart by a number at the end, so it is the rest that is cut short.
  const [, stem, number] = /^(.*?)( ?\d{0,4}(?: \(\d+\))?)$/su.exec(board.label) ?? ['', board.label, ''];
  const ended = board.doing === 'play' && board.cause ? score(board.result) : '';
  const state = board.online ? statusOf(board) : say('page.wall.offline');
  setText(tile.stem, stem);
  setText(tile.number, number);
  setText(tile.badge, board.online ? ended : state);
  setText(tile.note, playersOf(board) || statusOf(board));
  tile.button.classList.toggle('gone', !board.online);
  tile.button.title = `${board.label} · ${state}`;
  tile.button.setAttribute('aria-label', tile.button.title);
  if (tile.drawn(board.pieces, board.last, edition)) {
    drawMiniature(tile.canvas, board, square);
  }
}

/** @param {string | undefined} enlarged */
export function markTile(enlarged) {
  tiles.forEach(({ button }, id) => button.setAttribute('aria-pressed', String(id === enlarged)));
}

/** @param {(id: string) => void} choose */
export function onTileChosen(choose) {
  list.addEventListener('click', ({ target }) => {
    const id = target instanceof Element && target.closest('button')?.dataset.board;
    if (id) {
      choose(id);
      byId('enlarged').scrollIntoView({ block: 'nearest' });
    }
  });
}
