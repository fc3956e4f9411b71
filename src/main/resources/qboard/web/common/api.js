// Requests to the service, with the operator's token if this browser has it.

import { say } from './say.js';

const TOKEN = 'qboard.token';
const PATIENCE_MS = 30_000;

/** Storage may be switched off, and then the token lasts as long as the page. */
let token = attempt(() => localStorage.getItem(TOKEN)) ?? '';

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

/** @param {string} text */
export function setToken(text) {
  token = text.replace(/[^\w-]/g, '');
  attempt(() => localStorage.setItem(TOKEN, token));
}

/** Takes the token out of a link that ends in #token=..., so that it is not left on show. */
export function takeTokenFromLink() {
  const given = new URLSearchParams(location.hash.slice(1)).get('token');
  if (given !== null) {
    setToken(given);
    history.replaceState(null, '', location.pathname + location.search);
  }
}

/**
 * Gives the JSON that a route answers with, and throws its error.
 * @param {string} path
 * @param {string} [body] makes it a POST
 */
export async function request(path, body) {
  const response = await fetch(path, {
    method: body === undefined ? 'GET' : 'POST',
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body,
    // So that the button is let go of even as the page is closed.
    keepalive: body !== undefined,
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => {
    throw new Error(say('page.no-answer'));
  });
  const json = await response.json();
  if (!response.ok) {
    throw Object.assign(new Error(json.error), { code: json.code });
  }
  return json;
}
