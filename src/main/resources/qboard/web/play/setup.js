// The editor for a starting position. It only reads and writes FEN; the service says whether that can be played.

/** @import { Piece, Pieces } from '../common/types.js' */
/** @import { Table } from './table.js' */
import { Board } from '../common/board.js';
import { closeDialogs, complain, onSubmit } from '../common/dialogs.js';
import { byId, html, typed } from '../common/dom.js';
import { describePiece, drawPiece } from '../common/pieces.js';
import { onChoose } from '../common/squares.js';

const USUAL = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
const EMPTY = '8/8/8/8/8/8/8/8 w - - 0 1';

const board = new Board(byId('setup-board'));
const fen = typed('setup-fen', HTMLInputElement);
const turn = typed('setup-turn', HTMLSelectElement);
const rights = [...byId('setup-castling').querySelectorAll('input')];
const enPassant = typed('setup-en-passant', HTMLSelectElement);
const moveNumber = typed('setup-move', HTMLInputElement);
const starts = byId('setup-starts');
const tools = [...'KQRBNPkqrbnp'].map((letter) =>
  html('button', { type: 'button', value: letter, 'aria-label': describePiece(piece(letter)) }, drawPiece(piece(letter))),
);

/** @type {Map<string, string>} */
let letters = new Map();
let quietPlies = '0';
let tool = '';

/** @param {Table} table */
export function wireSetup(table) {
  byId('setup-pieces').append(...tools);
  tools.forEach((button) => button.addEventListener('click', () => pick(button.value)));
  pick('K');
  onChoose(board, (square) => {
    if (letters.get(square) === tool) {
      letters.delete(square);
    } else {
      letters.set(square, tool);
    }
    write();
  });
  [turn, enPassant, ...rights].forEach((field) => field.addEventListener('change', write));
  moveNumber.addEventListener('input', () => moveNumber.checkValidity() && write());
  fen.addEventListener('input', () => read(fen.value));
  byId('setup').addEventListener('opening', () => {
    read(table.state?.fen ?? USUAL);
    offerFirst(table.state?.variant === 'classic' ? 'classic' : 'cat');
  });
  byId('setup-clear').addEventListener('click', () => read(EMPTY));
  byId('setup-usual').addEventListener('click', () => read(USUAL));
  onSubmit(byId('setup-form'), ({ submitter }) =>
    table
      .command(`new ${(submitter ?? starts.firstElementChild)?.getAttribute('value')} ${fen.value}`)
      .then(closeDialogs, (error) => complain(byId('setup-error'), error)),
  );
}

/**
 * Enter presses a form's first button.
 * @param {string} variant
 */
function offerFirst(variant) {
  for (const button of starts.querySelectorAll('button')) {
    if (button.classList.toggle('primary', button.value === variant)) {
      starts.prepend(button);
    }
  }
}

/**
 * @param {string} letter
 * @returns {Piece}
 */
function piece(letter) {
  return { side: letter < 'a' ? 'white' : 'black', kinds: letter.toUpperCase() };
}

/** @param {string} letter */
function pick(letter) {
  tool = letter;
  tools.forEach((button) => button.setAttribute('aria-pressed', String(button.value === letter)));
}

/** @param {string} text may be half typed */
function read(text) {
  const [placement, side, castling = '', skipped = '-', quiet = '0', move = '1'] = text.trim().split(/\s+/);
  letters = new Map();
  placement.split('/', 8).forEach((row, index) => {
    [...row.replace(/\d/g, (gap) => '.'.repeat(Number(gap)))].slice(0, 8).forEach((letter, file) => {
      if (/[kqrbnp]/i.test(letter)) {
        letters.set(`${'abcdefgh'[file]}${8 - index}`, letter);
      }
    });
  });
  turn.value = side === 'b' ? 'b' : 'w';
  rights.forEach((right) => (right.checked = castling.includes(right.value)));
  const squares = skippedSquares();
  enPassant.replaceChildren(enPassant.options[0], ...squares.map((square) => new Option(square)));
  enPassant.value = squares.includes(skipped) ? skipped : '-';
  quietPlies = quiet;
  moveNumber.value = move;
  if (fen.value !== text) {
    fen.value = text;
  }
  /** @type {Pieces} */
  const pieces = Object.fromEntries([...letters].map(([square, letter]) => [square, piece(letter)]));
  board.showPieces(pieces);
  byId('setup-error').textContent = '';
}

/** The squares that a pawn may just have passed in a double step. */
function skippedSquares() {
  const [pawn, from, over, to] = turn.value === 'w' ? 'p765' : 'P234';
  return [...'abcdefgh']
    .filter((file) => letters.get(file + to) === pawn && !letters.has(file + over) && !letters.has(file + from))
    .map((file) => file + over);
}

function write() {
  const rows = [...'87654321'].map((rank) => [...'abcdefgh'].map((file) => letters.get(file + rank) ?? '.').join(''));
  const placement = rows.join('/').replace(/\.+/g, (gap) => String(gap.length));
  const castling = rights.map((right) => (right.checked ? right.value : '')).join('') || '-';
  const skipped = skippedSquares().includes(enPassant.value) ? enPassant.value : '-';
  read(`${placement} ${turn.value} ${castling} ${skipped} ${quietPlies} ${moveNumber.value || 1}`);
}
