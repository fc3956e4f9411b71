import { byId, capitalised, typed } from '../common/dom.js';

const TOAST_MS = 5_000;
let toastTimer = 0;

/** Lets each button with `data-opens` open its dialog, which is sent an `opening` event first. */
export function wireDialogs() {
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
 * @returns {Promise<boolean>}
 */
export function ask(question) {
  const dialog = typed('ask', HTMLDialogElement);
  byId('ask-title').textContent = question;
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes'), { once: true });
  });
}

/** @param {unknown} error */
export function sentence(error) {
  return `${capitalised(error instanceof Error ? error.message : String(error)).replace(/\.$/, '')}.`;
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
 * Runs an action at each click, and shows what goes wrong.
 * @param {string} id
 * @param {() => Promise<unknown>} action
 */
export function onClick(id, action) {
  byId(id).addEventListener('click', () => action().catch(toast));
}
