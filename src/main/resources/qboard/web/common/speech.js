// Says prompts and moves aloud through the browser's own speech, once it is switched on.

/** @import { State } from './types.js' */
import { remember, remembered } from './api.js';
import { html } from './dom.js';
import { language, say } from './say.js';

const SPEAKS = 'qboard.speaks';

/** Long enough for a piece to pass through the air without a word for each stage. */
const PAUSE_MS = 350;

let on = remembered(SPEAKS) === 'on';
let timer = 0;
/** @type {State | undefined} */
let latest;
let said = { move: '', prompt: '' };

function sayNews() {
  // Attract talks to nobody, all day.
  if (!on || !latest || latest.demo?.phase === 'attract') {
    return;
  }
  const { prompt, lastMove } = latest;
  const move = `${latest.serial} ${latest.moves.length} ${lastMove}`;
  const newMove = lastMove && move !== said.move && !prompt.includes(lastMove);
  const text = [newMove ? lastMove : '', newMove || prompt !== said.prompt ? prompt : ''].join(' ').trim();
  said = { move, prompt };
  if (text) {
    // What is still being said is out of date.
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: language }));
  }
}

/** @param {State} state */
export function speak(state) {
  if (state.prompt !== latest?.prompt || state.lastMove !== latest.lastMove) {
    clearTimeout(timer);
    timer = setTimeout(sayNews, PAUSE_MS);
  }
  latest = state;
}

export function speechSwitch() {
  const button = html('button', { id: 'speech', class: 'quiet', 'aria-pressed': String(on) }, say('page.speak'));
  button.hidden = !('speechSynthesis' in window);
  button.addEventListener('click', () => {
    on = !on;
    remember(SPEAKS, on ? 'on' : 'off');
    button.setAttribute('aria-pressed', String(on));
    said = { move: '', prompt: '' };
    speechSynthesis.cancel();
    sayNews();
  });
  return button;
}
