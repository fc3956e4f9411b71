/** @import { State } from '../common/types.js' */
import { offerToken, request } from '../common/api.js';
import { ask, onClick, sentence, toast } from '../common/dialogs.js';
import { byId, changeDetector, html } from '../common/dom.js';
import { say } from '../common/say.js';
import { Grid } from './grid.js';

const PATTERN_SIZE = 4;
const KINDS = /iPhone|iPad|Android|Windows|Macintosh|CrOS|Linux(?!.*Android)/;

const pairingChanged = changeDetector();
const devicesChanged = changeDetector();
const pattern = new Grid();

/** @param {State} state */
export function showPairing({ waiting }) {
  const pairing = waiting === 'pair';
  if (!pairingChanged(pairing)) {
    return;
  }
  byId('pair-wait').hidden = byId('pair-start').hidden = pairing;
  byId('pair-now').hidden = byId('pattern').hidden = byId('pair-stop').hidden = !pairing;
  if (pairing) {
    byId('pair-error').textContent = '';
  }
  if (pairing && !byId('unlocked').hidden) {
    request('/api/pair/pattern', '').then(({ squares }) => pattern.mark('chosen', squares), toast);
  }
}

export async function showDevices() {
  /** @type {{devices: {id: string, name: string, paired: string, this: boolean}[]}} */
  const { devices } = await request('/api/devices', '');
  if (devicesChanged(devices)) {
    byId('devices').replaceChildren(
      ...devices.map((device) => {
        const name = device.this ? say('page.this-device', device.name) : device.name;
        const remove = html('button', { class: 'quiet' }, say('page.remove'));
        remove.addEventListener('click', async () => {
          if (await ask(say('page.ask-remove', name))) {
            request(`/api/devices/${device.id}/remove`, '').then(() => (device.this ? undefined : showDevices()), toast);
          }
        });
        return html('li', {}, html('span', {}, name, html('small', {}, device.paired)), remove);
      }),
    );
  }
}

/** @param {() => Promise<void>} onPaired */
export function wirePairing(onPaired) {
  /** @type {string[]} */
  let tapped = [];
  const grid = new Grid(async (square) => {
    tapped = tapped.includes(square) ? tapped.filter((other) => other !== square) : [...tapped, square];
    grid.mark('chosen', tapped);
    if (tapped.length === PATTERN_SIZE) {
      const name = KINDS.exec(navigator.userAgent)?.[0] ?? say('page.a-device');
      const attempt = JSON.stringify({ squares: tapped.join(' '), name });
      tapped = [];
      try {
        await offerToken((await request('/api/pair', attempt)).token);
        await onPaired();
      } catch (error) {
        byId('pair-error').textContent = sentence(error);
      }
      grid.mark('chosen', tapped);
    }
  });
  byId('pair-board').append(grid.element);
  byId('pattern-board').append(pattern.element);
  onClick('pair-start', () => request('/api/command', 'pair'));
  onClick('pair-stop', () => request('/api/command', 'pair end'));
}
