// One page for a hall of boards. It only listens.

/** @import { Push, Shown } from './boards.js' */
import { request } from '../common/api.js';
import { byId, setText, typed } from '../common/dom.js';
import { languageSwitch } from '../common/language.js';
import { Live } from '../common/live.js';
import { usePalette } from '../common/pieces.js';
import { say } from '../common/say.js';
import { showTosses } from '../show/tally.js';
import { labelled } from './boards.js';
import { follow, offerBoards } from './enlarged.js';
import { showResults, takeResults } from './results.js';
import { layOut, redrawTiles, showTile } from './tiles.js';

/** A hall's news is drawn together, and no more often than this. */
const SETTLE_MS = 100;

/** Up to this many boards leave room for a larger one. */
const FEW = 100;

const FAULTS = { unreadable: say('page.wall.unreadable'), newer: say('page.wall.newer'), full: say('page.wall.full') };

/** @type {Map<string, Shown>} */
const boards = new Map();
let tosses = '';

/** @type {Set<() => void>} */
const due = new Set();
/** @type {Set<Shown>} */
const changed = new Set();

/**
 * Waiting for a frame keeps a slow screen from falling behind, and a hidden one from drawing at all.
 * @param {() => void} work
 */
function soon(work) {
  if (due.size === 0) {
    setTimeout(() => requestAnimationFrame(catchUp), SETTLE_MS);
  }
  due.add(work);
}

function catchUp() {
  const works = [...due];
  due.clear();
  works.forEach((work) => work());
}

function arrange() {
  document.body.dataset.boards = boards.size < 2 ? String(boards.size) : boards.size <= FEW ? 'few' : 'many';
  layOut(labelled([...boards.values()]));
  offerBoards(boards);
}

function drawTosses() {
  showTosses([...tosses].map((toss) => toss === 'H'));
}

function drawBoards() {
  changed.forEach((board) => boards.get(board.id) === board && showTile(board));
  changed.clear();
  const online = [...boards.values()].filter((board) => board.online);
  setText(byId('count'), say('page.wall.count', boards.size, online.length));
}

/** @param {Push} push */
function take(push) {
  if (push.whole) {
    boards.clear();
    tosses = '';
  }
  if (push.whole || push.boards.some(({ name }) => name)) {
    soon(arrange);
  }
  push.boards.forEach((news) => {
    const known = boards.get(news.id);
    if (known) {
      changed.add(Object.assign(known, news));
      follow(known, news);
    } else {
      boards.set(news.id, /** @type {Shown} */ ({ ...news, label: news.name }));
    }
  });
  soon(drawBoards);
  if (push.whole || push.tosses) {
    tosses += push.tosses ?? '';
    soon(drawTosses);
  }
  if (push.results) {
    takeResults(push);
    soon(showResults);
  }
  if (push.faults) {
    showTrouble(push.broker ? push.faults.map((fault) => FAULTS[fault]).join(' ') : say('page.wall.no-broker'));
  }
}

/** @param {string} words */
function showTrouble(words) {
  setText(byId('trouble'), words);
}

async function fetchFittings() {
  usePalette(await request('/api/legend'));
  const { url } = await request('/api/address');
  byId('watch').hidden = !url;
  if (url) {
    typed('qr', HTMLImageElement).src = `/api/qr.svg?${encodeURIComponent(url)}`;
  }
  redrawTiles();
  soon(arrange);
}

byId('pgn').after(languageSwitch());
new ResizeObserver(() => soon(arrange)).observe(byId('hall'));

new Live({
  onState: (state) => take(/** @type {Push} */ (/** @type {unknown} */ (state))),
  onFrame: () => undefined,
  onLink: (connected) => {
    document.documentElement.classList.toggle('offline', !connected);
    if (connected) {
      // After a failure the next connection asks again.
      fetchFittings().catch(() => undefined);
    } else {
      showTrouble(say('page.wall.no-wall'));
    }
  },
});
