/** @import { Line } from '../common/board.js' */
/** @import { Sight } from './table.js' */
import { takeTokenFromLink } from '../common/api.js';
import { Board } from '../common/board.js';
import { coinOver } from '../common/coin.js';
import { wireDialogs } from '../common/dialogs.js';
import { byId, reducedMotion } from '../common/dom.js';
import { followLanguage, languageSwitch } from '../common/language.js';
import { speak, speechSwitch } from '../common/speech.js';
import { say } from '../common/say.js';
import { onChoose, onDrag, onRead } from '../common/squares.js';
import { wireActions } from './actions.js';
import { wireButton } from './button.js';
import { clickInDemo, wireDemo } from './demo.js';
import { keepFocus } from './focus.js';
import { wireGames } from './games.js';
import { Guest } from './guest.js';
import { wireIgnore } from './ignore.js';
import { Inspector } from './inspector.js';
import { wireLearn } from './learn.js';
import { showLegend, stillFrame } from './legend.js';
import { showMoves } from './moves.js';
import { showPlayers } from './players.js';
import { Pointing } from './pointing.js';
import { wireRemote } from './remote.js';
import { wireReviewLink } from './result.js';
import { wireSetup } from './setup.js';
import { showStatus, showToss } from './status.js';
import { Table } from './table.js';
import { wireUnlock } from './unlock.js';

takeTokenFromLink();

const board = new Board(byId('board'), { lamps: true });
const throwCoin = coinOver(board.element);
const table = new Table({
  onFrame: (frame) => reducedMotion.matches || board.showFrame(frame),
  onBusy: (busy) => board.element.setAttribute('aria-busy', String(busy)),
  onLink: (connected) => {
    byId('offline').hidden = connected;
    document.body.classList.toggle('offline', !connected);
  },
});
const inspector = new Inspector(table);
const pointing = new Pointing(table, inspector);

/** @param {Sight} sight */
function showBoard({ state, figures, legend }) {
  const entries = state.menu?.entries ?? [];
  /** @type {Line[]} */
  const lines = inspector.links();
  const aim = pointing.aim(state);
  if (aim) {
    lines.push(aim);
  } else if (state.declared) {
    lines.push({ ...state.declared, style: 'capture' });
  } else if (state.proposal) {
    lines.push({ ...state.proposal, style: 'proposal' });
  }
  board.element.classList.toggle('movable', pointing.moves);
  board.element.classList.toggle('reading', inspector.reading);
  board.showPieces(inspector.suppose(figures), (square) => legend.roles[state.lights[square]]?.meaning);
  const captions = Object.fromEntries(entries.map(({ square, label }) => [square, label]));
  board.showCaptions(aim ? { [aim.to]: say('page.capture-it') } : captions);
  board.showLines(lines);
  board.mark('selected', inspector.square ? [inspector.square] : []);
  board.mark('noted', Object.keys(inspector.narrowed()));
  if (reducedMotion.matches) {
    board.showFrame(stillFrame(state, legend));
  }
  board.showLamps({ ...state.fitted, imitated: state.fitted.imitated && !reducedMotion.matches });
  throwCoin(state);
}

table.watch((sight) => showStatus(sight, pointing.advice(sight.state)));
[showBoard, showToss, showPlayers, showMoves, showLegend].forEach((painter) => table.watch(painter));

const guest = new Guest(table, board);

onChoose(board, (square, shifted) => {
  if (guest.tap(square)) {
    pointing.read(square);
  } else if (!clickInDemo(table, square)) {
    pointing.choose(square, shifted);
  }
});
onRead(board, (square) => pointing.read(square));
onDrag(
  board,
  (square) => pointing.grab(square),
  (square) => pointing.drop(square),
);
byId('flip').after(speechSwitch(), languageSwitch());
[followLanguage, speak].forEach((listener) => table.watch(({ state }) => listener(state)));
byId('flip').addEventListener('click', () => board.flip(!board.flipped));

keepFocus(board.element);
wireDialogs();
wireGames();
[wireActions, wireButton, wireDemo, wireIgnore, wireLearn, wireRemote, wireReviewLink, wireSetup, wireUnlock].forEach((wire) => wire(table));
