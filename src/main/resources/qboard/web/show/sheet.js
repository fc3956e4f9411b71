// Fills the volunteer's sheet with this stand's own scenes, colours, menu and coin.

/** @import { Legend, Offer, Pieces, State } from '../common/types.js' */
import { request } from '../common/api.js';
import { Board } from '../common/board.js';
import { describeSource } from '../common/coin.js';
import { byId, html, setText } from '../common/dom.js';
import { say } from '../common/say.js';

/** @typedef {Offer & {uncertain: boolean, pieces: Pieces}} Scene */

/**
 * The most scenes, how many go across, and how wide each can then be with all on one page.
 * @type {[number, number, string][]}
 */
const LAYOUTS = [
  [6, 3, '60mm'],
  [10, 5, '34mm'],
  [16, 8, '22mm'],
];

/** What Letter, the shorter paper, has between its margins, in CSS pixels, less a little for rounding. */
const PAGE_HEIGHT = (257 / 25.4) * 96;
const SMALLEST_FIT = 0.7;
const FIT_STEP = 0.02;

/** What visitors meet on a board with few lights. */
const SIGNALS = ['misplaced', 'moves', 'declared', 'teleport', 'proposal'];

/** @param {Scene} scene */
function drawScene({ title, about, square, colour, uncertain, pieces }) {
  const board = new Board(html('div'));
  const faces = Object.entries(pieces).map(([at, piece]) => [at, uncertain ? { ...piece, kinds: '' } : piece]);
  board.showPieces(Object.fromEntries(faces));
  const caption = html('figcaption', {}, title, html('span', {}, ` ${square}`));
  caption.style.setProperty('--colour', colour);
  return html('figure', {}, caption, board.element, html('p', {}, about));
}

/** @type {[{scenes: Scene[], menu: string[]}, Legend, State]} */
const [{ scenes, menu }, legend, state] = await Promise.all([
  request('/api/sheet'),
  request('/api/legend'),
  request('/api/state'),
]);
const [, across, side] = LAYOUTS.find(([most]) => scenes.length <= most) ?? LAYOUTS[0];

byId('scenes').style.setProperty('--across', String(across));
byId('scenes').style.setProperty('--side', side);
byId('scenes').classList.toggle('many', across > 3);
byId('scenes').append(...scenes.map(drawScene));
byId('menu').append(...menu.map((label, file) => html('li', {}, html('b', {}, `${'abcdefgh'[file]}3`), label)));
const source = describeSource(state.settings.coin === 'system' ? 'system' : state.coinSource);
setText(byId('source'), say('page.one-bit', source));
for (const light of byId('lights').querySelectorAll('li')) {
  light.style.setProperty('--colour', legend.roles[light.dataset.role ?? '']?.colour ?? '');
}
if (state.signal) {
  byId('lights').replaceChildren(...SIGNALS.map((signal) => html('li', {}, legend.signals[signal])));
}
byId('with-button').hidden = !state.fitted.button;
byId('with-page').hidden = state.fitted.button;
for (let fit = 1; fit >= SMALLEST_FIT && document.body.offsetHeight > PAGE_HEIGHT; fit -= FIT_STEP) {
  document.body.style.setProperty('--fit', String(fit));
}
