/** @import { Outcome, Progress } from './facts.js' */
import { request } from '../common/api.js';
import { sentence, toast } from '../common/dialogs.js';
import { byId, capitalised, changeDetector, html, setText, typed } from '../common/dom.js';
import { say } from '../common/say.js';
import { Grid } from './grid.js';
import { drawOutcome } from './outcome.js';

const POLL_MS = 150;
const RETRY_MS = 2_000;
const LINES_SHOWN = 6;
const RUNNING = 'qboard.test';

const dialog = typed('test', HTMLDialogElement);
const field = typed('test-typed', HTMLInputElement);
const grid = new Grid();
const choicesChanged = changeDetector();

/** @type {string[]} */
let unsent = [];
let following = false;
let asking = false;
let stopping = false;

/** @param {string} test */
async function start(test) {
  const auto = !byId('simulated').hidden && ['sensors', 'lights', 'calibrate'].includes(test);
  await follow(await request('/api/diag', JSON.stringify({ test, auto, attended: true, patient: true })));
}

/** A test outlasts a reload of the page that began it. */
export function resumeTest() {
  const id = history.state?.[RUNNING];
  if (id && !following) {
    following = true;
    request(`/api/diag/${id}`, '')
      .then(follow)
      .catch(() => (following = false));
  }
}

/** @param {Progress & Partial<Outcome>} progress */
async function follow(progress) {
  following = true;
  stopping = false;
  unsent = [];
  history.replaceState({ [RUNNING]: progress.id }, '');
  byId('test-lines').textContent = '';
  open(true);
  try {
    while (progress.running) {
      showProgress(progress);
      progress = await next(progress);
    }
    if (progress.result && progress.places) {
      await showOutcome({ result: progress.result, places: progress.places });
      byId(progress.test === 'calibrate' ? 'step-calibrate' : 'step-test').classList.toggle('done', passed(progress.result));
    } else {
      throw new Error(progress.error);
    }
  } catch (error) {
    open(false);
    byId('test-result').replaceChildren(html('p', { class: 'error' }, sentence(error)));
  } finally {
    following = false;
    history.replaceState(null, '');
  }
}

/** @param {Outcome['result']} result */
function passed({ faults, checks }) {
  return faults.length === 0 && checks.some((check) => check.status === 'pass');
}

/**
 * A phone's network comes and goes, so only a refusal ends the test.
 * @param {Progress} before
 * @returns {Promise<Progress>}
 */
async function next(before) {
  for (let waitMs = POLL_MS; ; waitMs = RETRY_MS) {
    await new Promise((resolve) => setTimeout(resolve, waitMs));
    try {
      return await request(`/api/diag/${before.id}`, JSON.stringify({ typed: unsent.splice(0), stop: stopping }));
    } catch (error) {
      if (stopping || (error instanceof Error && 'status' in error)) {
        throw error;
      }
    }
  }
}

/** @param {boolean} running */
function open(running) {
  byId('test-running').hidden = !running;
  byId('test-result').hidden = running;
  setText(byId('test-close'), running ? say('page.stop') : say('page.close'));
  setText(byId('test-title'), say('page.result'));
  if (!dialog.open) {
    dialog.showModal();
  }
}

/** @param {Progress} progress */
function showProgress({ test, auto, step, occupied, lines }) {
  asking = step.text !== '';
  const asked = asking && !auto;
  setText(byId('test-title'), step.title || document.querySelector(`[data-test="${test}"]`)?.textContent || test);
  setText(byId('test-text'), step.text || say('page.testing'));
  grid.mark('wanted', step.wanted).mark('piece', occupied);
  byId('test-board').hidden = step.title === '';
  byId('test-form').hidden = !asked || step.choices.length > 0;
  byId('test-skip').hidden = !asking || test === 'watch';
  field.hidden = !step.typed;
  if (choicesChanged(step.choices, asked)) {
    byId('test-choices').replaceChildren(...(asked ? step.choices.map(choice) : []));
    // Otherwise a keyboard's Enter would land on Stop.
    byId('test-enter').focus();
  }
  if (lines) {
    byId('test-lines').textContent = (byId('test-lines').textContent + lines).split('\n').slice(-LINES_SHOWN - 1).join('\n');
  }
}

/** @param {string} word */
function choice(word) {
  const button = html('button', {}, capitalised(word));
  button.addEventListener('click', () => unsent.push(word));
  return button;
}

/** @param {Outcome} outcome */
export async function showOutcome(outcome) {
  const parts = await request('/api/diag', JSON.stringify({ test: 'parts' })).catch(() => undefined);
  byId('test-result').replaceChildren(...drawOutcome(outcome, parts?.result.squares ?? {}));
  open(false);
  dialog.scrollTop = 0;
}

/** A test that is asking something can finish with what it knows; any other is broken off. */
function stop() {
  stopping = !asking;
  unsent.push('q');
}

export function wireTests() {
  byId('test-board').append(grid.element);
  for (const button of document.querySelectorAll('[data-test]')) {
    button.addEventListener('click', () => start(button.getAttribute('data-test') ?? '').catch(toast));
  }
  byId('test-form').addEventListener('submit', (event) => {
    event.preventDefault();
    unsent.push(field.value);
    field.value = '';
  });
  byId('test-skip').addEventListener('click', () => unsent.push('s'));
  byId('test-close').addEventListener('click', () => (following ? stop() : dialog.close()));
  dialog.addEventListener('close', () => following && stop());
}
