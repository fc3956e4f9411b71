/** @import { Table } from './table.js' */
import { byId, setText } from '../common/dom.js';
import { say } from '../common/say.js';

const OWN_KEYS = /^(Enter| )$/;

/** What presenters, camera remotes and one-key keyboards send as well. */
const REMOTE_KEYS = /^(Enter| |Page(Up|Down)|Arrow(Left|Right)|MediaPlayPause|AudioVolumeUp|F1[3-9]|F2[0-4])$/;

/**
 * The board's one button. Nothing is sent until it has been let go or held long enough, so whatever cuts a press off
 * leaves nothing down.
 * @param {Table} table
 */
export function wireButton(table) {
  const button = byId('button');
  /** @type {{by: string, beganMs: number, timer: number, held: boolean} | undefined} */
  let push;
  let pointed = false;
  let tabbed = true;
  let standsIn = false;

  /** @param {string} by the key or the pointer */
  function down(by) {
    if (!push) {
      const began = { by, beganMs: performance.now(), timer: 0, held: false };
      began.timer = setTimeout(() => {
        began.held = true;
        table.push(began.beganMs, true);
      }, table.state?.holdMs);
      push = began;
      button.classList.add('down');
    }
  }

  /** @param {string} by */
  function up(by) {
    if (push?.by === by) {
      if (!push.held) {
        table.push(push.beganMs, false);
      }
      cancel();
    }
  }

  function cancel() {
    clearTimeout(push?.timer);
    push = undefined;
    button.classList.remove('down');
  }

  /**
   * A control that was merely clicked keeps no key, or a press would click it again.
   * @param {KeyboardEvent} event
   */
  function isOurs({ key, target, altKey, ctrlKey, metaKey }) {
    if (altKey || ctrlKey || metaKey || !(target instanceof Element) || document.querySelector('dialog[open]')) {
      return false;
    }
    const free = target === button || target === document.body || !(tabbed || target.matches('input, select, textarea'));
    return standsIn ? free && REMOTE_KEYS.test(key) : target === button && OWN_KEYS.test(key);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    tabbed ||= event.key === 'Tab';
    if (event.type === 'keyup' ? push?.by === event.key : isOurs(event)) {
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) {
        (event.type === 'keyup' ? up : down)(event.key);
      }
    }
  }

  addEventListener('keydown', onKey, { capture: true });
  addEventListener('keyup', onKey, { capture: true });
  addEventListener('pointerdown', () => (tabbed = false), { capture: true });
  button.addEventListener('pointerdown', (event) => {
    if (event.button === 0) {
      pointed = true;
      button.setPointerCapture(event.pointerId);
      down('pointer');
    }
  });
  button.addEventListener('pointerup', () => up('pointer'));
  // A screen reader or a voice clicks with no pointer at all.
  button.addEventListener('click', () => {
    if (!pointed) {
      down('click');
      up('click');
    }
    pointed = false;
  });
  button.addEventListener('pointercancel', cancel);
  ['blur', 'pagehide'].forEach((type) => addEventListener(type, cancel));
  button.addEventListener('contextmenu', (event) => event.preventDefault());

  const keepAwake = screenKeeper();
  table.watch(({ state, control, movable }) => {
    // Another maker's button may be one that cannot be held.
    standsIn = control && state.board === 'real' && !(state.fitted.button && state.fitted.ours);
    keepAwake(standsIn);
    button.hidden = !(movable || standsIn);
    button.style.setProperty('--hold', `${state.holdMs}ms`);
    button.classList.toggle('wanted', state.declared !== null);
    setText(byId('button-label'), state.menu ? say('page.next') : state.declared ? say('page.toss') : say('page.press'));
    const opens = state.demo || state.hands.lifted.length > 0 ? '' : say('page.hold-for-menu');
    setText(byId('button-hold'), state.menu ? say('page.hold-to-choose') : opens);
  });
}

/**
 * Gives a function that keeps the screen on, or lets it sleep. Browsers allow that only on localhost and over HTTPS.
 * @returns {(wanted: boolean) => void}
 */
function screenKeeper() {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  const ask = () => navigator.wakeLock?.request('screen').catch(() => undefined);
  // A page loses its lock whenever it is hidden.
  document.addEventListener('visibilitychange', () => (lock &&= ask()));
  return (wanted) => {
    if (!wanted) {
      lock?.then((held) => held?.release());
    }
    lock = wanted ? (lock ?? ask()) : undefined;
  };
}
