// The line above the moves, with the board's name and the start time, and the dialog for the players' names.

/** @import { State } from '../common/types.js' */
import { request } from '../common/api.js';
import { complain, onSubmit } from '../common/dialogs.js';
import { byId, html, setText } from '../common/dom.js';
import { language, say } from '../common/say.js';

const white = html('input', { id: 'name-white', maxlength: '80', autocomplete: 'off', dir: 'auto', autofocus: '' });
const black = html('input', { id: 'name-black', maxlength: '80', autocomplete: 'off', dir: 'auto' });
const note = html('p', { class: 'soft', role: 'status' });
const swap = html('button', { type: 'button' }, say('page.swap-sides'));
const form = html(
  'form',
  { class: 'stack' },
  html('div', { class: 'fields' }, html('label', {}, say('page.white'), white), html('label', {}, say('page.black'), black)),
  note,
  html('div', { class: 'row' }, swap, html('button', { class: 'primary' }, say('page.save'))),
);
const dialog = html(
  'dialog',
  { id: 'names', 'aria-labelledby': 'names-title' },
  html(
    'form',
    { method: 'dialog' },
    html('h2', { id: 'names-title' }, say('page.players')),
    html('button', { class: 'quiet' }, say('page.cancel')),
  ),
  form,
);
const occasion = html('bdi', { class: 'soft' });

/** @type {State | undefined} */
let latest;

document.body.append(dialog);
byId('record').prepend(
  html('p', { id: 'occasion' }, occasion, html('button', { class: 'quiet operator', 'data-opens': 'names' }, say('page.players'))),
);

dialog.addEventListener('opening', () => {
  white.value = latest?.names.white ?? '';
  black.value = latest?.names.black ?? '';
  note.textContent = latest?.outcome ? say('page.names-for-next') : say('page.names-stay');
});
swap.addEventListener('click', () => ([white.value, black.value] = [black.value, white.value]));
onSubmit(form, () => save().catch((error) => complain(note, error)));

async function save() {
  await request('/api/command', `name white ${white.value}`);
  await request('/api/command', `name black ${black.value}`);
  dialog.close();
}

/** @param {State} state */
export function showOccasion(state) {
  latest = state;
  const started = state.started && new Date(state.started);
  const today = started && started.toDateString() === new Date().toDateString();
  const when = started && started.toLocaleString(language, { dateStyle: today ? undefined : 'medium', timeStyle: 'short' });
  setText(occasion, [state.boardName, when && say('page.started', when)].filter(Boolean).join(' · '));
}
