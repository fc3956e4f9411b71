/** @import { Facts } from './facts.js' */
import { request } from '../common/api.js';
import { byId, setText, typed } from '../common/dom.js';
import { say } from '../common/say.js';
import { restart } from './system.js';

const editor = typed('config-text', HTMLTextAreaElement);

/** Says which text the edit began from, so that a file changed meanwhile is not overwritten. */
let tag = '';
let edited = false;

/** @param {Facts} facts */
export function showConfig({ config, problems }) {
  setText(byId('config-file'), config.error ?? config.file);
  if (!edited && config.tag !== tag) {
    tag = config.tag ?? '';
    editor.value = config.text ?? '';
    typed('config', HTMLDetailsElement).open ||= problems.length > 0;
  }
}

/** @param {boolean} saving */
async function send(saving) {
  const said = byId('config-said');
  try {
    const { changes } = await request(`/api/config?was=${tag}${saving ? '' : '&check'}`, editor.value);
    said.classList.remove('error');
    said.textContent = [saving ? say('page.saved') : say('page.no-problems'), ...changes].join('\n');
    if (saving) {
      edited = false;
      await restart();
    }
  } catch (error) {
    said.classList.add('error');
    said.textContent = error instanceof Error ? error.message : String(error);
  }
}

export function wireConfig() {
  editor.addEventListener('input', () => (edited = true));
  byId('config-check').addEventListener('click', () => send(false));
  byId('config-form').addEventListener('submit', (event) => {
    event.preventDefault();
    send(true);
  });
}
