/** @import { Table } from './table.js' */
import { onClick } from '../common/dialogs.js';
import { byId, setText } from '../common/dom.js';
import { toggleIgnored } from '../common/ignored.js';
import { say } from '../common/say.js';
import { turned } from './table.js';

/**
 * Offers to stop reading the one square that the board complains of.
 * @param {Table} table
 */
export function wireIgnore(table) {
  const button = byId('ignore');
  let command = '';
  table.watch(({ state }) => {
    const { stray, missing } = state.hands;
    // The page knows where a virtual board's pieces stand, so there a mere slip is never blamed on the sensor.
    const suspects = [...stray, ...missing].filter(
      (square) => state.board === 'real' || state.occupied.includes(square) === missing.includes(square),
    );
    button.hidden = state.topic !== 'misplaced' || Boolean(state.demo) || suspects.length !== 1;
    if (!button.hidden) {
      command = toggleIgnored(state, state.settings.orientation === 'turned' ? turned(suspects[0]) : suspects[0]);
      setText(button, say('page.sensor-wrong', suspects[0]));
    }
  });
  onClick('ignore', () => table.command(command));
}
