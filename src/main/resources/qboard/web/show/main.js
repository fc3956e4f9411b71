// The big screen, and its view on a phone. It only listens: nothing here can change the table.

/** @import { Line } from '../common/board.js' */
/** @import { Figures } from '../common/figures.js' */
/** @import { State } from '../common/types.js' */
import { request } from '../common/api.js';
import { Board } from '../common/board.js';
import { coinOver } from '../common/coin.js';
import { byId, changeDetector } from '../common/dom.js';
import { figuresOf } from '../common/figures.js';
import { followLanguage, languageSwitch } from '../common/language.js';
import { Live } from '../common/live.js';
import { usePalette } from '../common/pieces.js';
import { speak, speechSwitch } from '../common/speech.js';
import { showTally } from './tally.js';
import { fitWords, showChoices, showLanguages, showWords } from './words.js';
import { showWorlds } from './worlds.js';

const board = new Board(byId('board'));
const throwCoin = coinOver(board.element);
const paletteChanged = changeDetector();

/** @type {Figures} */
let figures = {};

/** @param {State} state */
function showBoard(state) {
  const { demo, declared, proposal, hands, lights } = state;
  const lit = (/** @type {string} */ role) => Object.keys(lights).filter((square) => lights[square] === role);
  const settingUp = demo?.phase === 'set-up';
  /** @type {Line[]} */
  const lines = hands.held ? lit('linked').map((to) => ({ from: hands.held ?? to, to, style: 'link' })) : [];
  if (declared) {
    lines.push({ ...declared, style: 'capture' });
  } else if (proposal) {
    lines.push({ ...proposal, style: 'proposal' });
  }
  figures = figuresOf(state, figures);
  // A piece that is drawn on a square to be cleared would seem to belong there.
  board.showPieces(Object.fromEntries(Object.entries(figures).filter(([at]) => !settingUp || lights[at] !== 'stray')));
  board.showLines(lines);
  board.showCaptions(Object.fromEntries((demo?.languages ?? []).map(({ square, name }) => [square, name])));
  board.showLamps(state.fitted);
  board.mark('wanted', settingUp ? Object.keys(figures).filter((square) => !demo.sensed.includes(square)) : []);
  board.mark('asked', settingUp ? lit('missing') : []);
  throwCoin(state);
}

/** @param {State} state */
function show(state) {
  followLanguage(state);
  speak(state);
  showBoard(state);
  showWords(state);
  showLanguages(state);
  const choosing = showChoices(state);
  const playing = !choosing && !['self-test', 'set-up'].includes(state.demo?.phase ?? '');
  showWorlds(state, playing && state.worlds !== undefined);
  showTally(state, playing && state.hasTosses);
  fitWords();
  if (paletteChanged(state.settings.palette, state.settings.colours)) {
    // After a failure the next state asks again.
    request('/api/legend').then(usePalette, () => paletteChanged());
  }
}

byId('switches').append(speechSwitch(), languageSwitch());
addEventListener('resize', fitWords);

new Live({
  onState: show,
  onFrame: (frame) => board.showFrame(frame),
  onLink: (connected) => {
    byId('offline').hidden = connected;
    document.documentElement.classList.toggle('offline', !connected);
  },
});
