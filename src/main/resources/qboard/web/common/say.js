// Puts messages into words, as the service's Language does. The page brings their patterns, already parsed.

/**
 * @typedef {string | {name: string, grouped?: boolean, plural?: string, variants?: Record<string, Part[]>}} Part
 * @typedef {string | number | bigint | Phrase} Argument
 * @typedef {{followsBoard: boolean, offered: {tag: string, name: string}[], patterns: Record<string, Part[]>}} Wordings
 */

/** @type {Wordings} */
export const wordings = JSON.parse(document.getElementById('wordings')?.textContent ?? '');
export const language = document.documentElement.lang;

/** A message that is not yet in words, so that the one around it can ask for its gender or a case. */
export class Phrase {
  /**
   * @param {string} key
   * @param {...Argument} args
   */
  constructor(key, ...args) {
    this.key = key;
    this.args = args;
  }

  /**
   * @param {string} form
   * @returns {string}
   */
  in(form) {
    const own = wordings.patterns[`${this.key}@${form}`];
    return fill(own ?? wordings.patterns[this.key] ?? [this.key], (name) => {
      const value = this.args[Number(name[0])] ?? `{${name}}`;
      return value instanceof Phrase ? value.in(name.slice(2) || (own ? '' : form)) : value;
    });
  }

  toString() {
    return this.in('');
  }
}

/**
 * @param {Part[]} parts
 * @param {(name: string) => string | number | bigint} values
 * @param {string | number | bigint} [count] what # stands for
 * @returns {string}
 */
function fill(parts, values, count = '#') {
  const words = parts.map((part) => {
    if (typeof part === 'string') {
      return part;
    }
    const { name, grouped, plural, variants } = part;
    const value = name === '#' ? count : values(name);
    if (!variants) {
      return typeof value === 'string' ? value : value.toLocaleString(language, { useGrouping: Boolean(grouped) });
    }
    const choices = plural ? [`=${value}`, new Intl.PluralRules(plural).select(Number(value))] : [String(value)];
    const chosen = choices.find((choice) => Object.hasOwn(variants, choice)) ?? 'other';
    return fill(variants[chosen], values, plural ? value : count);
  });
  return words.join('');
}

/**
 * A message in words.
 * @param {string} key
 * @param {...Argument} args take the places of {0}, {1} and so on
 */
export function say(key, ...args) {
  return String(new Phrase(key, ...args));
}
