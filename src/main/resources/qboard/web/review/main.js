/** @import { Game, Review } from './types.js' */
import { request, takeTokenFromLink } from '../common/api.js';
import { Board } from '../common/board.js';
import { ask, complain } from '../common/dialogs.js';
import { byId, html, reducedMotion, setText, typed } from '../common/dom.js';
import { languageSwitch } from '../common/language.js';
import { usePalette } from '../common/pieces.js';
import { say } from '../common/say.js';
import { showFindings } from './findings.js';
import { listMoves, markMove } from './moves.js';
import { showPosition } from './position.js';
import { awaitReview, loadGame, playFrom } from './service.js';
import { commentary, GRADES, label } from './words.js';

const REPLAY_MS = 900;

/** Browsers refuse to change the address as often as a held key steps. */
const ADDRESS_MS = 200;

const asked = new URLSearchParams(location.search);
const board = new Board(byId('board'));
const slider = typed('ply', HTMLInputElement);
const hindsight = typed('hindsight', HTMLInputElement);
const play = typed('play', HTMLButtonElement);

/** @type {Game} */
let game;
/** @type {Review | undefined} */
let review;
/** @type {((ply: number) => void) | undefined} */
let moveCursors;
let ply = Number(asked.get('ply')) || 0;
/** Whether the board has the position before the ply, with arrows for it and the better one. */
let better = asked.has('better');
let replaying = 0;
let addressTimer = 0;

/** The ply that is compared with a better one, if the board shows that. */
function weighed() {
  const played = review?.plies[ply - 1];
  return better && played?.best !== played?.move ? played : undefined;
}

const shownPly = () => (weighed() ? ply - 1 : ply);

function show() {
  ply = Math.max(0, Math.min(Math.trunc(ply), game.steps.length));
  const played = review?.plies[ply - 1];
  showPosition(board, game, shownPly(), { hindsight: hindsight.checked ? review : undefined, weighed: weighed() });
  slider.max = String(game.steps.length);
  slider.valueAsNumber = ply;
  slider.setAttribute('aria-valuetext', label(game, ply));
  const grade = played?.grade ? [html('span', { class: `grade ${played.grade}` }, GRADES[played.grade].word)] : [];
  byId('commentary').replaceChildren(
    html('h2', {}, label(game, ply), ' ', ...grade),
    ...(review ? commentary(review, ply) : []).map((words) => html('p', {}, words)),
    html('p', { class: 'soft' }, weighed() ? say('page.review.arrows') : ''),
  );
  byId('better').hidden = played?.best === played?.move;
  byId('better').setAttribute('aria-pressed', String(Boolean(weighed())));
  play.disabled = Boolean(review?.over) && shownPly() === game.steps.length;
  markMove(ply);
  moveCursors?.(ply);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(showAddress, ADDRESS_MS);
}

function showAddress() {
  const address = new URL(location.href);
  const wanted = { game: game.id, ply, better: weighed() && '', hindsight: hindsight.checked ? '' : undefined };
  for (const [name, value] of Object.entries(wanted)) {
    address.searchParams.delete(name);
    if (value !== undefined) {
      address.searchParams.set(name, String(value));
    }
  }
  history.replaceState(null, '', address);
}

/**
 * @param {number} wanted
 * @param {boolean} withBetter
 */
function go(wanted, withBetter = false) {
  stopReplay();
  [ply, better] = [wanted, withBetter];
  show();
}

function stopReplay() {
  clearInterval(replaying);
  replaying = 0;
}

function replay() {
  hindsight.checked = true;
  go(0);
  bringBoardIntoView();
  replaying = setInterval(() => {
    ply++;
    show();
    if (ply === game.steps.length) {
      stopReplay();
    }
  }, REPLAY_MS);
}

function bringBoardIntoView() {
  if (byId('viewer').getBoundingClientRect().top < 0) {
    byId('viewer').scrollIntoView({ behavior: reducedMotion.matches ? 'auto' : 'smooth' });
  }
}

/** @param {MouseEvent} event */
function followLink(event) {
  const target = event.target instanceof Element ? event.target.closest('a[data-ply]') : null;
  if (target instanceof HTMLAnchorElement && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    go(Number(target.dataset.ply), new URL(target.href).searchParams.has('better'));
    bringBoardIntoView();
  }
}

/** @param {KeyboardEvent} event */
function step(event) {
  /** @type {Record<string, number | undefined>} */
  const wanted = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: game.steps.length };
  const next = wanted[event.key];
  const taken = event.target instanceof Element && event.target.closest('select, dialog');
  if (next !== undefined && !taken && !(event.altKey || event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    go(next);
  }
}

function wire() {
  byId('back').addEventListener('click', () => go(ply - 1));
  byId('on').addEventListener('click', () => go(ply + 1));
  byId('flip').addEventListener('click', () => board.flip(!board.flipped));
  byId('better').addEventListener('click', () => go(ply, !weighed()));
  byId('replay').addEventListener('click', replay);
  slider.addEventListener('input', () => go(slider.valueAsNumber));
  hindsight.addEventListener('change', () => go(ply, better));
  play.addEventListener('click', () => {
    stopReplay();
    if (review) {
      const confirmed = () => ask(say('page.review.ask-play'), play.textContent ?? '');
      playFrom(game, review, shownPly(), confirmed).catch((error) => complain(byId('play-error'), error));
    }
  });
  document.addEventListener('click', followLink);
  document.addEventListener('keydown', step);
}

function showGame() {
  const { id, title, outcome, white, black } = game;
  const players = [html('bdi', {}, white || say('side.white')), ' – ', html('bdi', {}, black || say('side.black')), ' · '];
  byId('about').replaceChildren(...(white || black ? players : []), [say('page.review.game', id), title, outcome].join(' · '));
  Object.assign(byId('pgn'), { href: `/api/games/${id}/pgn`, hidden: false });
  document.querySelector('main')?.removeAttribute('hidden');
  listMoves(game);
  show();
}

/** @param {{waiting: boolean, done: number, total: number}} progress */
function showProgress({ waiting, done, total }) {
  byId('working').hidden = false;
  setText(byId('working-words'), waiting ? say('page.review.waiting') : say('page.review.working'));
  Object.assign(byId('progress'), { max: Math.max(1, total), value: done });
}

async function open() {
  const [{ control }, legend] = await Promise.all([request('/api/access'), request('/api/legend')]);
  usePalette(legend);
  game = await loadGame(asked.get('game'));
  wire();
  showGame();
  while (!(review = await awaitReview(game, control, showProgress))) {
    game = await loadGame(String(game.id));
    showGame();
  }
  hindsight.checked = asked.has('hindsight') && Boolean(review.identities);
  play.hidden = !control;
  moveCursors = showFindings(game, review, go);
  listMoves(game, review);
  show();
}

takeTokenFromLink();
byId('pgn').before(languageSwitch());
open()
  .catch((error) => complain(byId('error'), error))
  .finally(() => (byId('working').hidden = true));
