/** @import { Table } from './table.js' */
import { byId, setText } from '../common/dom.js';
import { say } from '../common/say.js';

const KEYS = ['Enter', ' '];

/**
 * The board's one button. It is down for as long as a finger, the mouse or a key is, so it can be held.
 * @param {Table} table
 */
export function wireButton(table) {
  const button = byId('button');
  /** @type {(() => void) | undefined} */
  let release;
  let pointed = false;

  function down() {
    release ??= table.press();
    button.classList.add('down');
  }

  function up() {
    release?.();
    release = undefined;
    button.classList.remove('down');
  }

  button.addEventListener('pointerdown', (event) => {
    if (event.button === 0) {
      pointed = true;
      button.setPointerCapture(event.pointerId);
      down();
    }
  });
  button.addEventListener('keydown', (event) => {
    if (KEYS.includes(event.key)) {
      event.preventDefault();
      down();
    }
  });
  button.addEventListener('keyup', (event) => {
    if (KEYS.includes(event.key)) {
      event.preventDefault();
      up();
    }
  });
  // A screen reader or a voice clicks with no pointer at all.
  button.addEventListener('click', () => {
    if (!pointed) {
      down();
      up();
    }
    pointed = false;
  });
  ['pointerup', 'pointercancel', 'blur'].forEach((type) => button.addEventListener(type, up));
  addEventListener('pagehide', up);
  button.addEventListener('contextmenu', (event) => event.preventDefault());

  table.watch(({ state, movable }) => {
    button.hidden = !movable;
    button.style.setProperty('--hold', `${state.holdMs}ms`);
    button.classList.toggle('wanted', state.declared !== null);
    const label = state.menu ? say('page.next') : state.declared ? say('page.toss') : say('page.press');
    setText(button.lastElementChild ?? button, label);
  });
}
