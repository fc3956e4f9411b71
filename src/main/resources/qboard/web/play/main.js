/** @import { Line } from '../common/board.js' */
/** @import { Sight } from './table.js' */
import { takeTokenFromLink } from '../common/api.js';
import { Board } from '../common/board.js';
import { coinOver } from '../common/coin.js';
import { byId, reducedMotion } from '../common/dom.js';
import { followLanguage, languageSwitch } from '../common/language.js';
import { speak, speechSwitch } from '../common/speech.js';
import { onChoose, onDrag } from '../common/squares.js';
import { wireActions } from './actions.js';
import { wireButton } from './button.js';
import { clickInDemo, wireDemo } from './demo.js';
import { wireDialogs } from './dialogs.js';
import { wireGames } from './games.js';
import { Guest } from './guest.js';
import * as hands from './hands.js';
import { wireIgnore } from './ignore.js';
import { Inspector } from './inspector.js';
import { showLegend, stillFrame } from './legend.js';
import { showMoves } from './moves.js';
import { showPlayers } from './players.js';
import { wireRemote } from './remote.js';
import { wireSetup } from './setup.js';
import { showStatus, showToss } from './status.js';
import { Table } from './table.js';
import { wireUnlock } from './unlock.js';

takeTokenFromLink();

const board = new Board(byId('board'), { lamps: true });
const throwCoin = coinOver(board.element);
const table = new Table({
  onFrame: (frame) => reducedMotion.matches || board.showFrame(frame),
  onLink: (connected) => {
    byId('offline').hidden = connected;
    document.body.classList.toggle('offline', !connected);
  },
});
const inspector = new Inspector(() => table.repaint());

/** @param {Sight} sight */
function showBoard({ state, figures, legend, movable }) {
  const entries = state.menu?.entries ?? [];
  /** @type {Line[]} */
  const lines = inspector.links();
  if (state.declared) {
    lines.push({ ...state.declared, style: 'capture' });
  } else if (state.proposal) {
    lines.push({ ...state.proposal, style: 'proposal' });
  }
  board.element.classList.toggle('movable', movable && (state.demo?.phase ?? 'play') === 'play');
  board.showPieces(inspector.suppose(figures), (square) => legend.roles[state.lights[square]]?.meaning);
  board.showCaptions(Object.fromEntries(entries.map(({ square, label }) => [square, label])));
  board.showLines(lines);
  board.mark('selected', inspector.square ? [inspector.square] : []);
  board.mark('noted', Object.keys(inspector.narrowed()));
  if (reducedMotion.matches) {
    board.showFrame(stillFrame(state, legend));
  }
  board.showLamps({ ...state.fitted, imitated: state.fitted.imitated && !reducedMotion.matches });
  throwCoin(state);
}

table.watch(({ state }) => inspector.show(state));
[showBoard, showStatus, showToss, showPlayers, showMoves, showLegend].forEach((painter) => table.watch(painter));

const guest = new Guest(table, board);

onChoose(board, (square, shifted) => {
  if (guest.tap(square) || clickInDemo(table, square)) {
    return;
  }
  if (table.movable) {
    table.sense((state, figures) => (shifted ? [`-${square}`] : hands.click(square, state, figures)));
  } else {
    inspector.select(square);
  }
});
onDrag(
  board,
  (square) => table.sense((state, figures) => hands.grab(square, state, figures)),
  (square) => table.sense((state, figures) => hands.drop(square, state, figures)),
);
byId('flip').after(speechSwitch(), languageSwitch());
[followLanguage, speak].forEach((listener) => table.watch(({ state }) => listener(state)));
byId('flip').addEventListener('click', () => board.flip(!board.flipped));

wireDialogs();
wireGames();
[wireActions, wireButton, wireDemo, wireIgnore, wireRemote, wireSetup, wireUnlock].forEach((wire) => wire(table));
