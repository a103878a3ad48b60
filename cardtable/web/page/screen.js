// The terminal in the page: its size, and fingers as a mouse.

const FONTS = 'Menlo, "DejaVu Sans Mono", Consolas, "Droid Sans Mono", monospace';
const UPRIGHT = [48, 40], SIDEWAYS = [80, 24], LARGE = [120, 36];
const SMALLEST_FONT = 5, COMFORTABLE_FONT = 14, LARGEST_FONT = 22;
const SLIP = 12; // pixels that a finger may move and still tap

// textual-serve's script builds a terminal, hides it, and connects once with no way to try again. This catches the
// object as it is built, and keeps its terminal and nothing else. The package is pinned to the version it suits.
function borrowTerminal() {
  const build = window.onload;
  let client;
  Object.defineProperty(Object.prototype, "websocket_url", {
    configurable: true,
    set() {
      client = Object.assign(this, { connect() {} });
    },
  });
  try {
    build();
  } finally {
    delete Object.prototype.websocket_url;
    window.onload = window.onresize = null;
  }
  client.socket = { send() {} };
  client.weblinksAddon.dispose(); // an address in the chat stays text
  return client;
}

export class Screen {
  constructor(element, send) {
    const client = borrowTerminal();
    this.element = element;
    this.terminal = element.terminal = client.terminal;
    this.type = (keys) => send("stdin", keys);
    this.byTouch = matchMedia("(pointer: coarse)").matches;
    this.measure = () => client.fitAddon.proposeDimensions();
    Object.assign(this.terminal.options, { fontFamily: FONTS, theme: { background: "#06210f" } });
    this.terminal.textarea.inputMode = "none"; // real keys still work, but no keyboard rises
    this.terminal.onData(this.type);
    this.terminal.onResize(() => send("resize", this.size));
    this.terminal.onBell(() => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(120));
    this.followFingers();
    this.fit();
  }

  get size() {
    return { width: this.terminal.cols, height: this.terminal.rows };
  }

  // The largest letters with which a whole layout fits.
  fit() {
    const { clientWidth, clientHeight } = this.element;
    if (!clientWidth || !clientHeight) return;
    const { options } = this.terminal;
    let grid = this.measure();
    const fontFor = ([wide, high]) => options.fontSize * Math.min((grid.cols + 1) / wide, (grid.rows + 1) / high);
    const smaller = fontFor(UPRIGHT) > fontFor(SIDEWAYS) ? UPRIGHT : SIDEWAYS;
    const [wide, high] = fontFor(LARGE) >= COMFORTABLE_FONT ? LARGE : smaller;
    // Cells are rounded to whole pixels, so the estimate is only where measuring starts.
    let font = Math.min(Math.ceil(fontFor([wide, high]) + 0.25), LARGEST_FONT);
    do {
      options.fontSize = font;
      grid = this.measure();
      font -= 0.25;
    } while ((grid.cols < wide || grid.rows < high) && font >= SMALLEST_FONT);
    this.terminal.resize(Math.min(grid.cols, 240), Math.min(grid.rows, 100));
  }

  // A tap clicks, a slide up or down scrolls, and a slide across drags.
  followFingers() {
    let start = null, scrolled = 0;
    const mouse = (button, [x, y], end = "M") => `\x1b[<${button};${x};${y}${end}`;
    const on = (name, then) =>
      this.element.addEventListener(name, (event) => {
        if (event.pointerType !== "mouse") then(event);
      });
    on("pointerdown", (event) => {
      event.preventDefault(); // or the browser would follow it with a mouse's events
      [start, scrolled, this.byTouch] = [event.isPrimary ? event : null, 0, true];
    });
    on("pointermove", (event) => {
      if (!start) return;
      const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
      const steps = Math.abs(down) > Math.abs(across) ? Math.trunc(down / (2 * SLIP)) - scrolled : 0;
      if (steps) this.type(mouse(steps > 0 ? 64 : 65, this.cellAt(start)).repeat(Math.abs(steps)));
      scrolled += steps;
    });
    on("pointerup", (event) => {
      if (start && !scrolled) {
        const dragged = Math.abs(event.clientX - start.clientX) > SLIP;
        this.type(mouse(0, this.cellAt(start)) + mouse(0, this.cellAt(dragged ? event : start), "m"));
      }
      start = null;
    });
    on("pointercancel", () => (start = null));
    this.element.addEventListener("keydown", () => (this.byTouch = false), true);
  }

  // Counted from 1. The margin belongs to the nearest cell, which makes the keys at the edge easier to hit.
  cellAt({ clientX, clientY }) {
    const box = this.element.querySelector(".xterm-screen").getBoundingClientRect();
    const along = (part, cells) => Math.min(Math.max(Math.floor(part * cells), 0), cells - 1) + 1;
    return [
      along((clientX - box.left) / box.width, this.terminal.cols),
      along((clientY - box.top) / box.height, this.terminal.rows),
    ];
  }
}
