// Requests to the service, with the operator's token if this browser has it.

import { language, say } from './say.js';

const TOKEN = 'qboard.token';
const PATIENCE_MS = 30_000;
const FILE_PATIENCE_MS = 600_000;
const SMALL_BODY = 1_000;

/**
 * A guest's stays in their link, so that it never takes the place of this browser's own. Storage may be switched off,
 * and then a token lasts as long as the page.
 */
let token = /^#guest=([\w-]+)/.exec(location.hash)?.[1] ?? remembered(TOKEN) ?? '';

addEventListener('hashchange', () => location.hash.startsWith('#guest=') && location.reload());

/**
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export function remembered(key) {
  return attempt(() => localStorage.getItem(key));
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  attempt(() => localStorage.setItem(key, value));
}

/** Requests wait for a token that is being tried. */
let trying = Promise.resolve();

/**
 * Keeps a token if the service knows it, so that a wrong one never replaces a good one.
 * @param {string} text
 * @returns {Promise<{control: boolean, why?: string}>} what it would allow
 */
export async function offerToken(text) {
  const offered = text.replace(/[^\w-]/g, '');
  const access = await (await send('/api/access', undefined, offered)).json();
  if (access.token) {
    token = offered;
    remember(TOKEN, token);
  }
  return access;
}

/** Takes the token out of a link that ends in #token=..., so that it is not left on show. */
export function takeTokenFromLink() {
  const given = new URLSearchParams(location.hash.slice(1)).get('token');
  if (given !== null) {
    history.replaceState(null, '', location.pathname + location.search);
    trying = offerToken(given).then(
      () => undefined,
      () => undefined,
    );
  }
}

/**
 * Gives the JSON that a route answers with, and throws its error.
 * @param {string} path
 * @param {string | Blob} [body] makes it a POST
 */
export async function request(path, body) {
  await trying;
  return (await send(path, body, token)).json();
}

/**
 * Saves what a POST answers with as a file.
 * @param {string} path
 * @param {string} name
 */
export async function download(path, name) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await (await send(path, new Blob(), token)).blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), PATIENCE_MS);
}

/**
 * @param {string} path
 * @param {string | Blob | undefined} body
 * @param {string} bearer
 */
async function send(path, body, bearer) {
  const response = await fetch(path, {
    method: body === undefined ? 'GET' : 'POST',
    headers: { 'Qboard-Language': language, ...(bearer ? { Authorization: `Bearer ${bearer}` } : {}) },
    body,
    // So that the button is let go of even as the page is closed. Browsers allow that for small bodies only.
    keepalive: typeof body === 'string' && body.length < SMALL_BODY,
    signal: AbortSignal.timeout(body instanceof Blob ? FILE_PATIENCE_MS : PATIENCE_MS),
  }).catch(() => {
    throw new Error(say('page.no-answer'));
  });
  if (!response.ok) {
    const { error, code } = await response.json();
    throw Object.assign(new Error(error), { code, status: response.status });
  }
  return response;
}
