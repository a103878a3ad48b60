// Asks for a name, keeps the line to the gateway open, and says why when it cannot.

import { Screen } from "./screen.js";

const PING_MS = 2000;
const MISSED_PINGS = 4; // until a line that looks open is taken for dead
const RETRY_MS = [100, 500, 1000, 2000]; // the last repeats
const RESET = "\x18\x1bc"; // a new process expects a fresh terminal, and the last may have stopped in mid-sequence
const FIRST_FRAME = 300; // bytes: more than it takes to set a terminal up, and less than any picture
const LOST = "The table cannot be reached. Trying again...";
// After these the page waits for a tap, so two tabs never take one seat from each other for ever.
const BUTTONS = {
  replaced: "Play here",
  left: "Back to the table",
  removed: "Join again",
  crowded: "Try again",
  fault: "Try again",
  closed: "Look again",
};

const part = (id) => document.getElementById(id);
const link = location.pathname;
let line = null, ending = "lost", retries = 0, timer = 0, silence = 0, asking = false;
const screen = new Screen(part("screen"), send);

function send(...message) {
  if (line?.readyState === WebSocket.OPEN) line.send(JSON.stringify(message));
}

function notice(words, button) {
  part("notice").hidden = !words;
  part("words").textContent = words;
  part("again").hidden = !button;
  part("again").textContent = button;
  part("screen").classList.toggle("stale", Boolean(words));
}

// The line

function connect() {
  hangUp();
  ending = "lost";
  if (document.hidden) return; // a tab that nobody sees must not take the seat from one that somebody does
  line = new WebSocket(`ws://${location.host}${link}?${new URLSearchParams(screen.size)}`);
  line.binaryType = "arraybuffer";
  let opened = false, bytes = 0;
  line.onopen = () => {
    opened = true;
    send("resize", screen.size);
  };
  line.onclose = () => (opened ? end("lost") : checkLink());
  line.onmessage = ({ data }) => {
    silence = 0;
    if (typeof data === "string") return hear(...JSON.parse(data));
    if (!bytes) screen.terminal.write(RESET);
    screen.terminal.write(new Uint8Array(data));
    const before = bytes;
    bytes += data.byteLength;
    if (before < FIRST_FRAME && bytes >= FIRST_FRAME) {
      retries = 0;
      part("door").hidden = true;
      notice("");
      if (!screen.byTouch) screen.terminal.focus();
    }
  };
}

function hangUp() {
  clearTimeout(timer);
  silence = 0;
  if (line) {
    line.onopen = line.onclose = line.onmessage = null;
    line.close();
  }
  line = null;
}

// A WebSocket never says why it was refused.
async function checkLink() {
  const refused = line;
  const answer = await fetch(link, { method: "HEAD" }).catch(() => null);
  if (line !== refused) return;
  if (answer?.status === 403) end("closed", "This link no longer leads to a table. Ask the host for the new one.");
  else end("lost");
}

function hear(kind, ...details) {
  if (kind === "title") document.title = details[0];
  else if (kind === "chat") showChat(true);
  else if (kind === "stranger") askName(...details);
  else if (kind !== "pong") end(kind, ...details);
}

function end(why, words) {
  hangUp();
  showChat(false);
  document.title = "cardtable";
  ending = why in BUTTONS ? why : "lost";
  notice(words || LOST, BUTTONS[why]);
  if (ending === "lost") timer = setTimeout(connect, RETRY_MS[Math.min(retries++, RETRY_MS.length - 1)]);
}

function comeBack() {
  notice("Taking your place...");
  connect();
}

setInterval(() => {
  if (!line || document.hidden) return;
  if (++silence > MISSED_PINGS) end("lost");
  else send("ping");
}, PING_MS);

document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  if (line) {
    silence = MISSED_PINGS - 1; // a phone that slept may hold a line that the host has long dropped
    send("ping");
  } else if (["lost", "replaced", "stranger"].includes(ending)) connect();
});
part("again").onclick = comeBack;

// The name

function askName(game, ...names) {
  hangUp();
  ending = "stranger";
  notice("");
  part("game").textContent = game;
  part("company").textContent = names.length ? `At the table: ${names.join(", ")}` : "You are the first here.";
  part("door").hidden = false;
}

async function apply(watch) {
  if (part("sit").disabled) return;
  part("sit").disabled = true;
  const body = JSON.stringify({ name: part("name").value.slice(0, 200), watch, asking });
  try {
    const answer = await fetch(link, { method: "POST", body });
    if (answer.status === 403) return location.reload();
    const { code, message = "" } = await answer.json();
    part("refusal").textContent = message;
    asking = code === "table-full" || code === "name-taken";
    part("watch").textContent = asking ? "Watch, and ask for a seat" : "Just watch";
    if (answer.ok) {
      part("name").blur();
      part("door").hidden = true;
      comeBack();
    }
  } catch {
    part("refusal").textContent = "The table cannot be reached. Check that you are on the host's Wi-Fi.";
  } finally {
    part("sit").disabled = false;
  }
}

part("door").onsubmit = (event) => {
  event.preventDefault();
  apply(false);
};
part("watch").onclick = () => apply(true);

// Chat is typed in a real field, since a phone's keyboard corrects and predicts only there.

function showChat(shown) {
  part("chat").hidden = !shown;
  if (shown) part("remark").focus();
  else if (screen.byTouch) part("remark").blur();
  else screen.terminal.focus();
}

part("chat").onsubmit = (event) => {
  event.preventDefault();
  if (part("remark").value.trim()) send("chat", part("remark").value);
  part("remark").value = "";
  showChat(false);
};
part("hush").onclick = () => showChat(false);
part("remark").addEventListener("keydown", ({ key }) => key === "Escape" && showChat(false));
part("screen").addEventListener("pointerdown", () => showChat(false));

// The keyboard takes room only for a moment, so the table keeps its size under it.
new ResizeObserver(() => document.activeElement === part("remark") || screen.fit()).observe(part("screen"));
part("remark").onblur = () => screen.fit();

connect();
