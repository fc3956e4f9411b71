/** @import { Table } from './table.js' */
import { byId } from '../common/dom.js';

/**
 * Offers to stop reading a square that the board complains of.
 * @param {Table} table
 */
export function wireIgnore(table) {
  table.watch(() => (byId('ignore').hidden = true));
}
