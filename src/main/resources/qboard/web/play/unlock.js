/** @import { Table } from './table.js' */
import { offerToken, takeTokenFromLink } from '../common/api.js';
import { byId, typed } from '../common/dom.js';
import { closeDialogs, sentence } from './dialogs.js';

/**
 * The dialog that takes the operator's token.
 * @param {Table} table
 */
export function wireUnlock(table) {
  const field = typed('unlock-token', HTMLInputElement);

  /** @param {Promise<{control: boolean, why?: string}>} asked */
  async function check(asked = table.checkAccess()) {
    const { control, why } = await asked.catch((error) => ({ control: false, why: error }));
    if (control) {
      closeDialogs();
    } else {
      byId('unlock-why').textContent = sentence(why);
    }
  }

  byId('unlock').addEventListener('opening', () => check());
  byId('unlock-form').addEventListener('submit', (event) => {
    event.preventDefault();
    check(offerToken(field.value).then((access) => (access.control ? table.checkAccess() : access)));
    field.value = '';
  });
  addEventListener('hashchange', () => {
    takeTokenFromLink();
    check();
  });
}
