import { byId, capitalised, html, typed } from './dom.js';
import { say } from './say.js';

const TOAST_MS = 5_000;
let toastTimer = 0;

/** Lets each button with `data-opens` open its dialog, which is sent an `opening` event first. */
export function wireDialogs() {
  new MutationObserver(raiseAlerts).observe(document.body, { subtree: true, attributeFilter: ['open'] });
  for (const button of document.querySelectorAll('[data-opens]')) {
    button.addEventListener('click', () => {
      const dialog = typed(button.getAttribute('data-opens') ?? '', HTMLDialogElement);
      closeDialogs();
      dialog.dispatchEvent(new Event('opening'));
      dialog.showModal();
    });
  }
}

export function closeDialogs() {
  document.querySelectorAll('dialog').forEach((dialog) => dialog.close());
}

/**
 * @param {string} question
 * @param {string} [yes] the label of the button that agrees
 * @returns {Promise<boolean>}
 */
export async function ask(question, yes = say('page.yes')) {
  const choices = [html('button', { value: '' }, say('page.cancel')), html('button', { value: 'yes', class: 'primary' }, yes)];
  const title = html('h2', { id: 'ask-title' }, question);
  if (!document.getElementById('ask')) {
    document.body.append(html('dialog', { id: 'ask', 'aria-labelledby': title.id }));
  }
  const dialog = typed('ask', HTMLDialogElement);
  dialog.querySelector('form')?.remove();
  dialog.prepend(html('form', { method: 'dialog', class: 'stack' }, title, html('div', { class: 'row' }, ...choices)));
  return (await answerOf(dialog)) === 'yes';
}

/**
 * Opens a dialog, and gives the value of the button that closes it.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>}
 */
export function answerOf(dialog) {
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.returnValue), { once: true }));
}

/** Only what is inside the topmost dialog is seen above it, and heard by a screen reader. */
function raiseAlerts() {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  top.append(...[...document.querySelectorAll('#toast, #offline')].filter((alert) => alert.parentElement !== top));
}

/** @param {unknown} error */
export function sentence(error) {
  return capitalised(error instanceof Error ? error.message : String(error)).replace(/[^.!?]$/, '$&.');
}

/**
 * Writes what went wrong in a dialog's own line for it, which may have been scrolled out of sight.
 * @param {HTMLElement} line
 * @param {unknown} error
 */
export function complain(line, error) {
  line.textContent = sentence(error);
  line.scrollIntoView({ block: 'nearest' });
}

/**
 * Shows what went wrong for a moment.
 * @param {unknown} error
 * @returns {undefined}
 */
export function toast(error) {
  const element = byId('toast');
  element.textContent = sentence(error);
  element.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.hidden = true), TOAST_MS);
}

/**
 * Runs an action at a click, and shows what goes wrong. A double click runs it once.
 * @param {string} id
 * @param {() => Promise<unknown>} action
 */
export function onClick(id, action) {
  byId(id).addEventListener('click', oneAtATime(action));
}

/**
 * The same for a form and a double Enter.
 * @param {HTMLElement} form
 * @param {(event: SubmitEvent) => Promise<unknown>} action
 */
export function onSubmit(form, action) {
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('submit', oneAtATime(action));
}

/**
 * @template {Event} E
 * @param {(event: E) => Promise<unknown>} action
 * @returns {(event: E) => Promise<void>}
 */
function oneAtATime(action) {
  let running = false;
  return async (event) => {
    if (!running) {
      running = true;
      await action(event).catch(toast);
      running = false;
    }
  };
}
