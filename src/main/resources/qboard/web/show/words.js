// All that the big screen says in words.

/** @import { State } from '../common/types.js' */
import { describeSource } from '../common/coin.js';
import { byId, capitalised, changeDetector, html, setText, typed } from '../common/dom.js';
import { say } from '../common/say.js';

const SMALLEST_FIT = 0.5;
const FIT_STEP = 0.04;
const ONE_COLUMN = 8;
const NOTE_MS = 6_000;

const choicesChanged = changeDetector();
const languagesChanged = changeDetector();
const watchUrlChanged = changeDetector();

/** @type {string[]} */
let notes = [];

/** @param {State} state */
export function showWords(state) {
  const { demo, watchUrl } = state;
  const guide = demo ?? (state.topic === 'link-lost' ? undefined : state.lesson);
  // In ordinary play the prompt's first sentence stands for the instruction.
  const [first, ...rest] = state.sentences;
  const instruction = guide?.instruction ?? first;
  document.body.className = demo?.phase ?? '';
  setText(byId('title'), guide?.title ?? state.title);
  setText(byId('instruction'), instruction);
  setText(byId('detail'), guide?.detail ?? rest.join(' '));
  setText(byId('truth'), truth(state));
  setText(byId('countdown'), String(demo?.secondsLeft ?? 0));
  byId('countdown').hidden = !demo?.secondsLeft;
  byId('watch').hidden = !watchUrl;
  if (watchUrlChanged(watchUrl) && watchUrl) {
    Object.assign(typed('qr', HTMLImageElement), { src: `/api/qr.svg?${encodeURIComponent(watchUrl)}`, alt: watchUrl });
  }
  notes = demo?.notes ?? [];
  showNote();
}

/** Makes the words as large as their room allows, whatever the language, and whatever fonts this machine has. */
export function fitWords() {
  fit(byId('say'));
  fit(byId('notes'));
}

/** @param {HTMLElement} room */
function fit(room) {
  for (const crammed of [false, true]) {
    room.classList.toggle('crammed', crammed);
    for (let size = 1; size >= SMALLEST_FIT; size -= FIT_STEP) {
      room.style.setProperty('--fit', String(size));
      if (room.scrollHeight <= room.clientHeight && room.scrollWidth <= room.clientWidth) {
        return;
      }
    }
  }
}

/** There is room for one, so the notes take turns. */
function showNote() {
  byId('notes').hidden = notes.length === 0;
  setText(byId('note'), say('page.note', notes[Math.floor(Date.now() / NOTE_MS) % notes.length] ?? ''));
}

setInterval(() => {
  showNote();
  fit(byId('notes'));
}, NOTE_MS);

/**
 * What is really going on, which is less than the names of the games suggest.
 * @param {State} state
 */
function truth({ demo, worlds, hasTosses, settings, coinSource, flip }) {
  const own = { system: 'system', real: 'real coin' }[settings.coin] ?? coinSource;
  const source = !demo && settings.opponent.endsWith(' board') ? 'two boards' : own;
  if (worlds !== undefined) {
    return say('page.analogy');
  }
  if (coinSource === 'fixed') {
    return say('page.show.fixed-coin');
  }
  if (demo?.phase === 'attract' && source !== 'system') {
    return say('page.software-coin', describeSource(source));
  }
  if (!hasTosses) {
    return '';
  }
  return flip && demo?.phase !== 'attract'
    ? say('page.that-toss', describeSource(flip.source))
    : say('page.each-toss', describeSource(source));
}

/**
 * Lists the scenes on offer, or the open menu, and says whether there is either.
 * @param {State} state
 */
export function showChoices({ demo, menu }) {
  const choices = menu
    ? menu.entries.map(({ label, square }, index) => ({ title: label, square, colour: '', next: index === menu.selected }))
    : (demo?.offers ?? []);
  const list = byId('choices');
  if (choicesChanged(choices)) {
    list.replaceChildren(
      ...choices.map(({ title, square, colour, next }) => {
        const swatch = html('b', {}, square);
        swatch.style.setProperty('--colour', colour);
        return html('li', { 'aria-current': String(next) }, swatch, capitalised(title));
      }),
    );
    list.classList.toggle('many', choices.length > ONE_COLUMN - (menu ? 0 : 2));
  }
  list.hidden = choices.length === 0;
  return !list.hidden;
}

/**
 * Each language goes by its own name, so that a visitor finds theirs whichever is spoken.
 * @param {State} state
 */
export function showLanguages({ demo, settings }) {
  const languages = demo?.languages ?? [];
  byId('languages').hidden = languages.length === 0;
  if (languagesChanged(languages, settings.language)) {
    byId('languages').replaceChildren(
      ...languages.map(({ tag, name, square }) =>
        html('li', { lang: tag, 'aria-current': String(tag === settings.language) }, html('b', {}, square), name),
      ),
    );
  }
}
