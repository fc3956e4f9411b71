/** @import { State } from '../common/types.js' */
import { request, takeTokenFromLink } from '../common/api.js';
import { toast } from '../common/dialogs.js';
import { byId, html, setText } from '../common/dom.js';
import { Live } from '../common/live.js';
import { showConfig, wireConfig } from './config.js';
import { showDevices, showPairing, wirePairing } from './pairing.js';
import { showSteps, wireSteps } from './steps.js';
import { showSystem, wireSystem } from './system.js';
import { resumeTest, wireTests } from './tests.js';
import { showIgnored, showWear, wireWear } from './wear.js';

/** Boards are plugged in, and the log grows, with no change of the state. */
const REFRESH_MS = 3_000;

let control = false;
let connected = false;

async function refresh() {
  ({ control } = await request('/api/access'));
  byId('locked').hidden = control;
  byId('unlocked').hidden = !control;
  if (control) {
    const facts = await request('/api/setup', '');
    const safe = facts.problems.length > 0;
    byId('safe').hidden = !safe;
    byId('steps').hidden = byId('wear').hidden = safe;
    byId('problems').replaceChildren(...facts.problems.map((/** @type {string} */ line) => html('li', {}, line)));
    [showSteps, showConfig, showSystem].forEach((show) => show(facts));
    await Promise.all([showDevices(), safe || showWear()]);
  }
}

/** A request that is cut off by a restart is no news: the banner says so already. */
function refreshQuietly() {
  return connected && !document.hidden ? refresh().catch(() => undefined) : undefined;
}

/** @param {State} state */
function showState(state) {
  setText(byId('board-name'), state.boardName);
  showPairing(state);
  showIgnored(state);
  if (state.waiting === 'diag' && control) {
    resumeTest();
  }
}

takeTokenFromLink();
addEventListener('hashchange', () => {
  takeTokenFromLink();
  refreshQuietly();
});
[wireConfig, wireSteps, wireSystem, wireTests, wireWear].forEach((wire) => wire());
wirePairing(refresh);
await refresh().catch(toast);
new Live({
  onState: showState,
  onFrame: () => undefined,
  onLink: (up) => {
    connected = up;
    byId('offline').hidden = up;
    refreshQuietly();
  },
});
setInterval(refreshQuietly, REFRESH_MS);
