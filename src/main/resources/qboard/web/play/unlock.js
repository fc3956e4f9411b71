/** @import { Table } from './table.js' */
import { offerToken, takeTokenFromLink } from '../common/api.js';
import { closeDialogs, complain, onSubmit } from '../common/dialogs.js';
import { byId, typed } from '../common/dom.js';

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
      complain(byId('unlock-why'), why);
    }
  }

  byId('unlock').addEventListener('opening', () => check());
  onSubmit(byId('unlock-form'), async () => {
    await check(offerToken(field.value).then((access) => (access.control ? table.checkAccess() : access)));
    field.value = '';
  });
  addEventListener('hashchange', () => {
    takeTokenFromLink();
    check();
  });
}
