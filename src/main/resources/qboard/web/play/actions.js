// The controls that give commands: buttons with `data-command`, fields with `data-setting`, and the typed line.

/** @import { State } from '../common/types.js' */
/** @import { Sight, Table } from './table.js' */
import { ask, closeDialogs, onClick, toast } from '../common/dialogs.js';
import { byId, changeDetector, html, typed } from '../common/dom.js';
import { namesAPiece } from '../common/language.js';
import { say } from '../common/say.js';

const variants = [...byId('variants').querySelectorAll('button')];
const settings = [...document.querySelectorAll('select'), ...document.querySelectorAll('input')].filter(
  (field) => field.dataset.setting,
);
const settingsChanged = changeDetector();
const line = typed('typed-text', HTMLInputElement);

/** @param {Table} table */
export function wireActions(table) {
  /** @type {(command: string, question?: string) => Promise<void>} */
  const give = async (command, question) => {
    closeDialogs();
    if (!question || (await ask(question))) {
      await table.command(command).catch(toast);
    }
  };

  for (const button of document.querySelectorAll('button')) {
    const { command, ask: question } = button.dataset;
    if (command) {
      button.addEventListener('click', () => give(command, question));
    }
  }
  for (const button of variants) {
    button.addEventListener('click', () => {
      const inPlay = table.state?.moves.length && !table.state.outcome;
      const question = say('page.ask-new', button.textContent ?? '');
      give(`new ${button.dataset.variant}`, inPlay ? question : undefined);
    });
  }
  for (const field of settings) {
    field.addEventListener('change', async () => {
      const command = await settingCommand(field.dataset.setting ?? '', field.value, table.state);
      const done = command && (await table.command(command).then(() => true, toast));
      if (!done) {
        settingsChanged();
        table.repaint();
      }
    });
  }

  const die = typed('die', HTMLSelectElement);
  die.addEventListener('change', () => {
    give(`toss ${die.value}`);
    die.value = '';
  });
  byId('arrange').addEventListener('click', () => table.arrange());
  onClick('propose', () => table.enter(`move ${table.state?.proposal?.move}`));
  byId('typed').addEventListener('submit', (event) => {
    event.preventDefault();
    const text = line.value;
    // Emptied at once, so that a second Enter has nothing to send.
    line.value = '';
    if (!text.trim()) {
      return;
    }
    table.enter(`${table.state?.hasTosses && namesAPiece(text) ? 'declare' : 'move'} ${text}`).catch((error) => {
      toast(error);
      // It comes back to be mended, unless it has cost the turn and would now cost the other side's.
      line.value ||= error.code === 'declare.forfeit' ? '' : text;
    });
  });
  table.watch(show);
}

/**
 * Another clock wipes the times of a game under way, so that takes a yes.
 * @param {string} name
 * @param {string} value
 * @param {State | undefined} state
 */
async function settingCommand(name, value, state) {
  if (name !== 'clock' || !state?.clocks || state.moves.length === 0 || state.outcome) {
    return `set ${name} ${value}`;
  }
  const question = value === 'off' ? say('page.ask-no-clocks') : say('page.ask-clocks', value);
  return (await ask(question)) ? `clocks ${value}` : undefined;
}

/** @param {Sight} sight */
function show({ state, control, movable }) {
  const over = state.outcome !== null;
  document.body.classList.toggle('watching', !control);
  for (const button of variants) {
    button.disabled = !control;
    button.setAttribute('aria-pressed', String(button.dataset.variant === state.variant));
  }
  line.placeholder = state.hasTosses ? say('page.type-capture') : say('page.type-move');
  typed('takeback', HTMLButtonElement).disabled = state.moves.length === 0 && !over && !state.owed;
  ['draw', 'resign'].forEach((id) => (typed(id, HTMLButtonElement).disabled = over));

  const byHand = state.settings.coin === 'real' || state.alerts.includes('coin-failed');
  byId('by-hand').hidden = !(state.declared && byHand);
  byId('arrange').hidden = !(movable && ['misplaced', 'put-down'].includes(state.topic));
  byId('propose').hidden = !(movable && state.proposal && !state.declared);
  byId('again').hidden = !over;
  document.body.classList.toggle('real', state.board === 'real');
  byId('end-tour').hidden = state.topic !== 'show-position';
  if (settingsChanged(state.settings)) {
    listEngines(state.engines);
    settings.forEach((field) => showSetting(field, state.settings[field.dataset.setting ?? '']));
  }
}

/** @param {string[]} seats each engine at each strength */
function listEngines(seats) {
  document.querySelectorAll('[data-setting=opponent] optgroup').forEach((group) => {
    const side = group.getAttribute('data-side');
    group.querySelectorAll('.engine').forEach((option) => option.remove());
    group.append(...seats.map((seat) => html('option', { class: 'engine', value: `${side} ${seat}` }, say('page.seat', say(`page.${side}`), seat))));
  });
}

/**
 * @param {HTMLSelectElement | HTMLInputElement} field
 * @param {string} value may come from the config file, and be none of the field's options
 */
function showSetting(field, value) {
  if (field instanceof HTMLSelectElement && ![...field.options].some((option) => option.value === value)) {
    const [side, seat] = value.split(' ');
    const remote = { guest: say('page.seat-guest'), board: say('page.seat-board') }[seat];
    const option = new Option(remote ? say('page.seat', say(`page.${side}`), remote) : value, value);
    // Only an invitation or a code gives those seats.
    option.hidden = Boolean(remote);
    field.add(option);
  }
  field.value = value;
}
