// The operator's ways to play someone elsewhere, and the offers that either side answers.

/** @import { Sight, Table } from './table.js' */
import { request } from '../common/api.js';
import { ask, closeDialogs, complain, onClick, onSubmit, sentence } from '../common/dialogs.js';
import { byId, setText, typed } from '../common/dom.js';
import { say } from '../common/say.js';

const POLL_MS = 1_000;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

const dialog = typed('remote', HTMLDialogElement);

/** @param {Table} table */
export function wireRemote(table) {
  let phase = '';

  /** @param {() => Promise<unknown>} action */
  async function attempt(action) {
    byId('remote-error').textContent = '';
    await action().catch((error) => complain(byId('remote-error'), error));
  }

  /** @type {(route: string, body?: string) => Promise<void>} */
  async function link(route, body = '') {
    const status = await request(`/api/link${route}`, body);
    showLink(status, table.state?.title ?? '');
    // The offer, and then the game, are on the page behind.
    if (phase === 'waiting' && ['offered', 'playing'].includes(status.phase)) {
      closeDialogs();
    }
    phase = route === '/join' ? 'waiting' : status.phase;
  }

  async function poll() {
    await link('').catch(() => undefined);
    if (dialog.open) {
      setTimeout(poll, POLL_MS);
    }
  }

  dialog.addEventListener('opening', poll);
  for (const button of dialog.querySelectorAll('button')) {
    const { invite, host } = button.dataset;
    if (invite) {
      button.addEventListener('click', () => attempt(async () => showInvitation(await request('/api/invite', invite))));
    } else if (host) {
      button.addEventListener('click', () => attempt(() => link('/host', `${table.state?.variant} ${host} ${table.state?.settings.clock}`)));
    }
  }
  onSubmit(byId('link-join'), () => attempt(() => link('/join', typed('link-typed', HTMLInputElement).value)));
  byId('link-leave').addEventListener('click', async () => {
    if (phase !== 'playing' || (await ask(say('page.ask-leave-link')))) {
      attempt(() => link('/leave'));
    }
  });
  byId('invitation-url').addEventListener('focus', () => typed('invitation-url', HTMLInputElement).select());
  ['accept', 'decline'].forEach((id) => onClick(id, () => table.command(id)));
  onClick('pause', () => table.command(table.state?.alerts.includes('paused') ? 'clocks resume' : 'clocks pause'));
  table.watch(show);
}

/** @param {Sight} sight */
function show({ state, control, guest }) {
  const { offer, remote, settings } = state;
  const toTheBoard = offer?.kind === 'game' || offer?.by === remote;
  const guestSeated = settings.opponent.endsWith(' guest') && !state.outcome;
  byId('offer').hidden = !offer || !(toTheBoard ? control : guest);
  setText(byId('offer-words'), offer?.words ?? '');
  byId('withdraw').hidden = !guestSeated;
  byId('invitation').hidden ||= !guestSeated;
  byId('clock-actions').hidden = !state.clocks || Boolean(state.outcome) || settings.opponent.endsWith(' board');
  setText(byId('pause'), state.alerts.includes('paused') ? say('page.resume') : say('page.pause'));
}

/** @param {{url?: string, qr?: string}} invitation */
function showInvitation({ url, qr }) {
  byId('invitation').hidden = !url;
  if (url && qr) {
    typed('invitation-url', HTMLInputElement).value = url;
    byId('invitation-local').hidden = !LOOPBACK.test(new URL(url).hostname);
    byId('invitation-qr').replaceChildren(new DOMParser().parseFromString(qr, 'image/svg+xml').documentElement);
  }
}

/**
 * @param {{broker: string | null, phase: string, hosting: boolean, code: string, name: string, online: boolean, trouble?: string}} link
 * @param {string} title of the game that would be offered
 */
function showLink({ broker, phase, hosting, code, name, online, trouble }, title) {
  const open = ['waiting', 'offered', 'playing'].includes(phase);
  const other = name || say('page.other-board');
  const words = {
    waiting: hosting ? say('page.link-hosting') : say('page.link-joining', code),
    offered: say('page.link-offered'),
    playing: online ? say('page.link-online', other) : say('page.link-offline', other),
  }[phase];
  const idle = broker ? say('page.link-idle', title) : say('page.link-no-broker');
  setText(byId('link-status'), [trouble && sentence(trouble), words ?? idle].filter(Boolean).join(' '));
  setText(byId('link-code'), code ?? '');
  byId('link-code').hidden = !(phase === 'waiting' && hosting);
  byId('link-begin').hidden = open || !broker;
  byId('link-leave').hidden = !open;
}
