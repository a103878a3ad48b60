// The line to the host: an event stream down and POSTs up, which is plain HTTP that any phone can speak.

/** @import { Reply, Request } from "./types.js" */

const SILENCE = 2500; // ms; the host speaks every second
const RETRY = 400;
const PATIENCE = 8000; // for one attempt, which may be waiting behind somebody's wrong codes
const REPLY = 4000;
const STILL_HERE = 1900;

/** @type {Reply} */
const UNSENT = { code: "unsent", refusal: "There is no line to the table." };

export class Line {
  /** @param {(kind: string, message: any) => void} heard told of each event, and of "lost" */
  constructor(heard) {
    this.heard = heard;
    /** @type {EventSource | null} */
    this.source = null;
    /** @type {{ source: EventSource, at: number }[]} */
    this.attempts = [];
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    this.wanted = false;
    this.heardAt = this.triedAt = this.spokeAt = 0;
    setInterval(() => this.check(SILENCE), 100);
    // A locked phone's connection dies without a word, so one that missed a beat meanwhile is not waited for.
    for (const event of ["visibilitychange", "online", "pageshow"]) addEventListener(event, () => this.check(1300));
    addEventListener("offline", () => this.check(-1));
  }

  start() {
    this.stop();
    this.wanted = true;
    this.attempt();
  }

  stop() {
    this.wanted = false;
    this.hangUp();
  }

  /**
   * Requests go one at a time, so that they arrive in the order of the taps.
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  send(request) {
    const reply = this.queue.then(() =>
      this.source || !this.wanted ? this.post({ id: newId(), ...request }) : UNSENT,
    );
    this.queue = reply;
    return reply;
  }

  /** Starting a request takes a slow phone most of a frame, so what a press has changed is drawn first. */
  waitForPaint() {
    const painted = new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    this.queue = Promise.all([this.queue, painted]);
  }

  /** @param {Request} request @returns {Promise<Reply>} */
  async post(request) {
    this.spokeAt = Date.now();
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), REPLY);
    try {
      const response = await fetch(location.pathname, {
        method: "POST",
        body: JSON.stringify(request),
        signal: stop.signal,
      });
      const isJson = response.headers.get("Content-Type")?.includes("json");
      return isJson ? await response.json() : { refusal: (await response.text()) || "That was too long to send." };
    } catch {
      return UNSENT;
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {number} silence */
  check(silence) {
    if (this.source && Date.now() - this.heardAt > silence) this.lose();
    const rest = document.hidden ? PATIENCE : RETRY;
    if (this.wanted && !this.source && Date.now() - this.triedAt >= rest) this.attempt();
  }

  /** One attempt is given time, for a slow line. Another is renewed often, for a line that has just come back. */
  attempt() {
    this.triedAt = Date.now();
    this.keepAttempts((each, index) => index === 0 && this.triedAt - each.at < PATIENCE);
    const source = new EventSource(`${location.pathname}?events`);
    this.attempts.push({ source, at: this.triedAt });
    source.onerror = () => {
      this.keepAttempts((each) => each.source !== source);
      if (source === this.source) this.lose();
      else this.heard("lost", null);
    };
    for (const kind of ["edition", "welcome", "chat", "frame", "ending", "ping"]) {
      source.addEventListener(kind, (event) => this.receive(source, kind, JSON.parse(event.data)));
    }
  }

  /** @param {EventSource} source @param {string} kind @param {any} message */
  receive(source, kind, message) {
    this.attempts = this.attempts.filter((each) => each.source !== source);
    this.keepAttempts(() => false);
    this.source = source;
    this.heardAt = Date.now();
    if (kind === "welcome" || (kind === "ending" && message.why !== "paused")) this.stop();
    else if (kind === "ending") this.hangUp();
    else if (kind === "edition") this.spokeAt = this.heardAt;
    else if (this.heardAt - this.spokeAt > STILL_HERE) this.post({ do: "here" });
    this.heard(kind, message);
  }

  lose() {
    this.hangUp();
    this.heard("lost", null);
  }

  hangUp() {
    this.keepAttempts(() => false);
    this.source?.close();
    this.source = null;
  }

  /** @param {(attempt: { source: EventSource, at: number }, index: number) => boolean} keep */
  keepAttempts(keep) {
    const kept = this.attempts.filter(keep);
    for (const each of this.attempts) if (!kept.includes(each)) each.source.close();
    this.attempts = kept;
  }
}

/** Plain HTTP has no `randomUUID`. */
export function newId() {
  return Math.random().toString(36).slice(2);
}
