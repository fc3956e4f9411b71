/** @import { Side } from '../common/types.js' */
import { answerOf } from '../common/dialogs.js';
import { byId, capitalised, html, typed } from '../common/dom.js';
import { drawPiece, KINDS } from '../common/pieces.js';

/**
 * Asks what a pawn is to become.
 * @param {Side} side
 * @returns {Promise<string>} its letter, or nothing if the move is called off
 */
export function choosePromotion(side) {
  const choices = [...'QRBN'].map((kinds) => html('button', { value: kinds }, drawPiece({ side, kinds }), capitalised(KINDS[kinds])));
  choices[0].autofocus = true;
  byId('promotion-choices').replaceChildren(...choices);
  return answerOf(typed('promotion', HTMLDialogElement));
}
