/** @import { State } from './types.js' */
import { language } from './say.js';

/** The service sends something every five seconds. */
const SILENCE_MS = 12_000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4_000;

/**
 * @typedef {object} Watcher
 * @property {(state: State) => void} onState
 * @property {(frame: Uint8Array) => void} onFrame red, green and blue of each light
 * @property {(connected: boolean) => void} onLink
 */

/** Follows the service, and finds it again whenever the line is lost. */
export class Live {
  #watcher;
  /** @type {WebSocket | undefined} */
  #socket;
  #revision = 0;
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;

  /** @param {Watcher} watcher */
  constructor(watcher) {
    this.#watcher = watcher;
    this.#connect();
  }

  /**
   * Takes a state from any source, unless a later one has overtaken it.
   * @param {State} state
   */
  accept(state) {
    if (state.revision > this.#revision) {
      this.#revision = state.revision;
      this.#watcher.onState(state);
    }
  }

  #connect() {
    const socket = new WebSocket(`${location.origin.replace('http', 'ws')}/api/live?language=${language}`);
    let heard = false;
    socket.binaryType = 'arraybuffer';
    socket.onclose = () => this.#lost();
    socket.onmessage = ({ data }) => {
      this.#after(SILENCE_MS, () => this.#lost());
      if (!heard) {
        heard = true;
        // A service that was restarted counts its revisions afresh.
        this.#revision = 0;
        this.#retryMs = FIRST_RETRY_MS;
        this.#watcher.onLink(true);
      }
      if (typeof data === 'string') {
        this.accept(JSON.parse(data));
      } else {
        this.#watcher.onFrame(new Uint8Array(data));
      }
    };
    this.#socket = socket;
    this.#after(SILENCE_MS, () => this.#lost());
  }

  #lost() {
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#watcher.onLink(false);
    // The jitter keeps a crowd from coming back all at once.
    this.#after(this.#retryMs * (0.5 + Math.random() / 2), () => this.#connect());
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
  }

  /**
   * @param {number} delayMs
   * @param {() => void} action
   */
  #after(delayMs, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delayMs);
  }
}
