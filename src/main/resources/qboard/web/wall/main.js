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
import { showResults } from './results.js';
import { layOut, showTile } from './tiles.js';

/** Boards that join together are laid out together, and a hall's tosses are drawn no more often than this. */
const SETTLE_MS = 250;

/** Up to this many boards leave room for a larger one. */
const FEW = 20;

const FAULTS = { unreadable: say('page.wall.unreadable'), newer: say('page.wall.newer'), full: say('page.wall.full') };

/** @type {Map<string, Shown>} */
const boards = new Map();
let tosses = '';

/** @param {() => void} work */
function soon(work) {
  let timer = 0;
  return () => {
    timer ||= setTimeout(() => {
      timer = 0;
      work();
    }, SETTLE_MS);
  };
}

function arrange() {
  document.body.dataset.boards = boards.size < 2 ? String(boards.size) : boards.size <= FEW ? 'few' : 'many';
  layOut(labelled([...boards.values()]));
  offerBoards(boards);
}

const drawTosses = () => showTosses([...tosses].map((toss) => toss === 'H'));
const arrangeSoon = soon(arrange);
const drawTossesSoon = soon(drawTosses);

/** @param {Push} push */
function take(push) {
  if (push.whole) {
    boards.clear();
    tosses = '';
  }
  push.boards.forEach((news) => {
    const known = boards.get(news.id);
    if (known) {
      showTile(Object.assign(known, news));
      follow(known, news);
    } else {
      boards.set(news.id, /** @type {Shown} */ ({ ...news, label: news.name }));
    }
  });
  tosses += push.tosses ?? '';
  if (push.whole) {
    arrange();
    drawTosses();
  } else if (push.boards.some(({ name }) => name)) {
    arrangeSoon();
  }
  if (push.tosses) {
    drawTossesSoon();
  }
  if (push.faults) {
    showTrouble(push.broker ? push.faults.map((fault) => FAULTS[fault]).join(' ') : say('page.wall.no-broker'));
  }
  showResults(push);
  setText(byId('count'), say('page.wall.count', boards.size, [...boards.values()].filter(({ online }) => online).length));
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
  arrange();
}

byId('pgn').after(languageSwitch());
new ResizeObserver(arrangeSoon).observe(byId('hall'));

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
