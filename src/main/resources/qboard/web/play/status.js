/** @import { Sight } from './table.js' */
import { describeSource, drawCoin } from '../common/coin.js';
import { byId, changeDetector, setText } from '../common/dom.js';
import { say } from '../common/say.js';
import { inAir } from './hands.js';

const LONG_PROMPT = 44;
const URGENT = ['link-lost', 'coin-failed', 'refused', 'misplaced', 'invalid'];

const FAULTS = ['not-stored', 'lights', 'opponent-failed'];

const coinChanged = changeDetector();

/**
 * @param {Sight} sight
 * @param {string} [pointing] what the next click would do, where that is not the usual
 */
export function showStatus(sight, pointing) {
  const { state } = sight;
  document.title = `${state.title} · qboard`;
  const clicksColour = sight.movable && state.demo?.phase === 'choose' && !state.demo.secondsLeft;
  const click = state.signal ? say('page.click-lit') : say('page.click-colour');
  // A demo's own words tell of a lost link, but a lesson's do not.
  const guide = state.demo ?? (state.topic === 'link-lost' ? undefined : state.lesson);
  const prompt = clicksColour ? click : (guide?.instruction ?? state.prompt);
  setText(byId('prompt'), prompt);
  setText(byId('advice'), pointing ?? guide?.detail ?? advice(sight));
  byId('status').classList.toggle('guided', Boolean(guide));
  byId('prompt').classList.toggle('long', prompt.length > LONG_PROMPT);
  byId('status').classList.toggle('urgent', URGENT.includes(state.topic) || state.alerts.some((alert) => FAULTS.includes(alert)));
  byId('status').classList.toggle('over', state.topic === 'result');
}

/**
 * The prompt speaks to hands at a board. This says how to do the same on a screen.
 * @param {Sight} sight
 */
function advice({ state, figures, control, movable }) {
  if (!movable) {
    return control ? '' : say('page.watching');
  }
  if (state.topic === 'teleport' && !state.proposal && state.remote !== state.turn) {
    return say('page.click-teleport');
  }
  if (state.topic !== 'turn') {
    return '';
  }
  const [held] = inAir(state, figures);
  if (!held) {
    return say('page.lift');
  }
  if (figures[held].side !== state.turn) {
    return say('page.put-back');
  }
  if (state.settings.hints === 'off') {
    return '';
  }
  return Object.values(state.lights).includes('capture')
    ? say('page.put-or-capture')
    : say('page.put-or-back');
}

/**
 * The declaration, or else the latest toss that still stands, and where the bit comes from.
 * @param {Sight} sight
 */
export function showToss({ state }) {
  const { declared, flip, owed, settings } = state;
  // After a restart only an owed teleport tells of its toss.
  const stored = owed ? { side: 'tails', source: state.tossSources.at(-1) ?? '' } : undefined;
  const last = declared ? undefined : (flip ?? stored);
  const side = last?.side === 'tails' ? 'tails' : 'heads';
  byId('toss').hidden = !state.hasTosses;
  byId('toss').classList.toggle('waiting', !last);
  if (coinChanged(side)) {
    byId('toss-coin').replaceChildren(drawCoin(side));
  }
  if (last) {
    const source = describeSource(last.source);
    setText(byId('toss-title'), side === 'heads' ? say('page.won-toss') : say('page.lost-toss'));
    setText(byId('toss-source'), flip?.fresh === false ? say('page.tossed-before', source) : say('page.tossed', source));
  } else {
    const own = { system: 'system', real: 'real coin' }[settings.coin] ?? state.coinSource;
    const source = settings.opponent.endsWith(' board') ? 'two boards' : own;
    setText(byId('toss-title'), declared?.words ?? say('page.every-capture'));
    setText(byId('toss-source'), say('page.stakes', describeSource(source)));
  }
}
