// The switch of a page's language, and how a page with no choice of its own follows the board's.

/** @import { State } from './types.js' */
import { html } from './dom.js';
import { language, say, wordings } from './say.js';

const YEAR_S = 365 * 24 * 3600;
const TYPED = ['capture', 'king', 'queen', 'rook', 'bishop', 'knight', 'pawn'];

/**
 * The service writes a page in the language of this cookie.
 * @param {string} tag empty for no choice
 */
function choose(tag) {
  document.cookie = `language=${tag}; path=/; max-age=${tag ? YEAR_S : 0}; samesite=lax`;
  const address = new URL(location.href);
  address.searchParams.delete('language');
  history.replaceState(null, '', address);
  location.reload();
}

const chosen = () => /(^|; )language=\w/.test(document.cookie);

/** Each language goes by its own name, so that it is found by someone who cannot read the page. */
export function languageSwitch() {
  const options = wordings.offered.map(({ tag, name }) => html('option', { value: tag, lang: tag }, name));
  const field = html('select', { id: 'language', 'aria-label': say('page.language') }, ...options);
  if (chosen()) {
    field.append(html('option', { value: '' }, say('page.language-automatic')));
  }
  field.value = language;
  field.addEventListener('change', () => choose(field.value));
  return field;
}

let attracting = true;

/** @param {State} state */
export function followLanguage(state) {
  const visitorLeft = !attracting && state.demo?.phase === 'attract';
  attracting = state.demo?.phase === 'attract';
  if (wordings.followsBoard && state.language !== language) {
    location.reload();
  } else if (visitorLeft && chosen() && ['localhost', '127.0.0.1'].includes(location.hostname)) {
    // The stand's own screen is not left in the last visitor's language.
    choose('');
  }
}

/** @param {string} text */
function plain(text) {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/**
 * Whether typed text has a word of a declaration, in the page's language or in English.
 * @param {string} text
 */
export function namesAPiece(text) {
  const words = TYPED.flatMap((word) => [word, ...say(`page.typed.${word}`).split(',')]);
  return words.some((word) => plain(text).includes(plain(word.trim())));
}
