/** @import { Facts } from './facts.js' */
import { download, request } from '../common/api.js';
import { ask, onClick, sentence } from '../common/dialogs.js';
import { byId, html, setText, typed } from '../common/dom.js';
import { say } from '../common/say.js';

/** @param {Facts} facts */
export function showSystem({ version, log, canShutDown }) {
  setText(byId('version'), `qboard ${version}`);
  setText(byId('log'), [...log].reverse().join('\n'));
  byId('shutdown').hidden = !canShutDown;
}

export async function restart() {
  await request('/api/restart', '');
  byId('offline').hidden = false;
}

/** @param {File} file */
async function restore(file) {
  const said = byId('restored');
  said.replaceChildren(html('li', {}, say('page.restoring')));
  try {
    const answer = await request('/api/restore', file);
    said.replaceChildren(...answer.lines.map((/** @type {string} */ line) => html('li', { class: answer.faults.includes(line) ? 'error' : '' }, line)));
    if (answer.restart) {
      await restart();
    }
  } catch (error) {
    said.replaceChildren(html('li', { class: 'error' }, sentence(error)));
  }
}

export function wireSystem() {
  const today = () => new Date().toISOString().slice(0, 10);
  const chooser = typed('restore-file', HTMLInputElement);
  onClick('backup', () => download('/api/backup', `qboard-backup-${today()}.zip`));
  onClick('bundle', () => download('/api/bundle', `qboard-report-${today()}.zip`));
  onClick('restore', async () => chooser.click());
  chooser.addEventListener('change', async () => {
    await Promise.all([...(chooser.files ?? [])].map(restore));
    chooser.value = '';
  });
  onClick('restart', async () => (await ask(say('page.ask-restart'))) && restart());
  onClick('shutdown', async () => {
    if (await ask(say('page.ask-shutdown'))) {
      const { prompt } = await request('/api/command', 'shutdown');
      byId('offline').textContent = prompt;
      byId('offline').hidden = false;
    }
  });
}
