/**
 * The service fills these in from its messages.
 * @type {Record<string, string>}
 */
const PATTERNS = {/* patterns */};

/**
 * A message in words.
 * @param {string} key
 * @param {...(string | number)} args take the places of {0}, {1} and so on
 */
export function say(key, ...args) {
  return (PATTERNS[key] ?? key).replace(/\{(\d)\}/g, (_, index) => String(args[index]));
}
