// Small boards on canvases. Two hundred of common/board.js would be a hundred thousand elements.

/** @import { Piece } from '../common/types.js' */
/** @import { Told } from './boards.js' */
import { SQUARES } from '../common/board.js';
import { byId, html } from '../common/dom.js';
import { drawPiece } from '../common/pieces.js';
import { piecesOf } from './boards.js';

/** Paler than the large board's, so that a black piece of a few pixels still stands out. */
const SHADES = ['#69738a', '#8690a6'];
const LAST_MOVE = '#d9a441';

/** On squares smaller than this a piece is drawn to its very edges, and without its outline. */
const TINY_PX = 16;

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

export function forgetSprites() {
  sprites.clear();
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Told} board
 * @param {number} square its side, in the screen's own pixels
 */
export function drawMiniature(canvas, board, square) {
  canvas.width = canvas.height = 8 * square;
  const pen = canvas.getContext('2d');
  const pieces = piecesOf(board);
  if (!pen) {
    return;
  }
  SQUARES.forEach((name, index) => {
    const [x, y] = [(index % 8) * square, (7 - (index >> 3)) * square];
    pen.fillStyle = board.last.includes(name) ? LAST_MOVE : SHADES[(index + (index >> 3)) % 2];
    pen.fillRect(x, y, square, square);
    if (pieces[name]) {
      pen.drawImage(sprite(pieces[name], square), x, y);
    }
  });
}

/**
 * @param {Piece} piece
 * @param {number} size
 */
function sprite(piece, size) {
  const key = piece.side + piece.kinds;
  const known = sprites.get(key) ?? trace(piece, size);
  sprites.set(key, known);
  return known;
}

/**
 * Paints the paths of the piece's drawing, as the style sheet colours them.
 * @param {Piece} piece
 * @param {number} size
 */
function trace(piece, size) {
  const canvas = html('canvas', { width: String(size), height: String(size) });
  const pen = canvas.getContext('2d');
  const drawing = drawPiece(piece);
  const tiny = size < TINY_PX;
  const margin = tiny ? 10 : 0;
  byId('samples').classList.toggle('tiny', tiny);
  byId('samples').replaceChildren(drawing);
  if (pen) {
    pen.scale(size / (100 - 2 * margin), size / (100 - 2 * margin));
    pen.translate(-margin, -margin);
    pen.lineCap = pen.lineJoin = 'round';
    drawing.querySelectorAll('path:not(.shadow)').forEach((path) => paint(pen, path));
  }
  return canvas;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Element} path
 */
function paint(pen, path) {
  const { fill, stroke, strokeWidth } = getComputedStyle(path);
  const shape = new Path2D(path.getAttribute('d') ?? '');
  if (fill !== 'none') {
    pen.fillStyle = fill;
    pen.fill(shape);
  }
  if (stroke !== 'none') {
    pen.strokeStyle = stroke;
    pen.lineWidth = parseFloat(strokeWidth);
    pen.stroke(shape);
  }
}
