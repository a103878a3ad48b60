// Draws what the host sends and sends back what is touched. It knows no game and no rule.

/** @import { Controls, Ending, Frame, Page, Reply, Request, Scene, Welcome } from "./types.js" */
/** @import { Wish } from "./door.js" */
/** @import { Sizes } from "./fit.js" */
import { announce, announceChanges, ring, wakeSound } from "./alerts.js";
import { keepAwake } from "./awake.js";
import { catchBack, isLastBack } from "./back.js";
import { cardsOf, names } from "./cards.js";
import { Chat } from "./chat.js";
import { find, findAll, h, patch } from "./dom.js";
import { drawClaim, drawCodeForm, drawDoor, drawHeader } from "./door.js";
import { guardFinger, watchFinger } from "./finger.js";
import { fit } from "./fit.js";
import { keepingFocus, moveFocus } from "./keyboard.js";
import { Line } from "./line.js";
import { drawLobby } from "./lobby.js";
import { fly, noteHand, slide } from "./motion.js";
import { keepOrder, lostOrder } from "./order.js";
import { drawResult, drawWinner } from "./results.js";
import { drawSettings, remember, setting } from "./settings.js";
import { drawIcon } from "./shapes.js";
import { Sides } from "./sides.js";
import { drawTable } from "./table.js";

const LOST = "The line to the table is lost. Trying again...";
/** @type {Record<string, string>} */
const WAYS_BACK = {
  left: "Come back",
  removed: "Join again",
  replaced: "Play here",
  crowded: "Try again",
  fault: "Try again",
};

const app = /** @type {HTMLElement} */ (find("#app"));
const line = new Line(heard);
const chat = new Chat(send, draw);
const sides = new Sides(send, draw);

/** @type {Frame | null} */
let frame = null;
/** @type {Welcome | null} */
let welcome = null;
/** @type {Ending | null} */
let ending = null;
/** @type {Reply} */
let refused = {};
let live = false;
let passing = ""; // a message that goes by itself
let heldUntil = 0;
let underWay = 0;
let timer = 0;

// From the host

/** @param {string} kind @param {any} message */
function heard(kind, message) {
  if (kind === "edition" && message !== document.documentElement.dataset.edition) location.reload();
  if (kind === "frame") return follow(message);
  if (kind === "chat") chat.hear(message, live && frame?.scene.stage !== "table");
  else if (kind === "welcome") [welcome, frame, ending, live] = [message, null, null, false];
  else if (kind === "ending") [ending, live] = [message, false];
  else if (kind === "lost" && !ending) [ending, live] = [{ why: "paused", words: LOST }, false];
  else return;
  if (ending && ending.why !== "paused") welcome = null;
  if (welcome || (ending && ending.why !== "paused")) sides.close(0);
  draw();
}

/** @param {Frame} next */
function follow(next) {
  const before = frame;
  const seen = before?.match === next.match ? (before.scene.animations?.at(-1)?.event ?? 0) : 0;
  const animations = (next.scene.animations ?? []).filter((animation) => animation.event > seen);
  const moved = animations.length > 0 || names(cardsOf(before?.scene.hand)) !== names(cardsOf(next.scene.hand));
  const hand = moved && live && setting("motion") === "full" && noteHand();
  [frame, welcome, ending, live, refused] = [next, null, null, true, {}];
  if (next.settle) hold(next.settle * 1000);
  if (before && (before.match !== next.match || (before.lobby && !next.lobby)) && sides.top?.kind !== "chat")
    sides.close(0);
  if (next.claim) sides.close(0);
  if (before?.session !== next.session) introduce(next);
  keepOrder(next);
  draw();
  if (hand && next.scene.stage === "table") {
    fly(animations, next.scene, hand);
    slide(hand);
  }
  announceChanges(before, next);
  if (next.wanted && before && !before.wanted) ring();
  sides.refresh();
}

/** Tell a host that has just started what it cannot know. @param {Frame} now */
function introduce(now) {
  send({ do: "prefer", name: "blunders", value: setting("blunders") });
  const order = lostOrder(now);
  if (order) send({ do: "arrange", input_version: now.input_version, order });
}

// To the host

/** @param {Request} request */
async function send(request) {
  underWay++;
  markBusy();
  const reply = await line.send(request);
  // After whoever asked has shown the reply.
  setTimeout(() => {
    underWay--;
    markBusy();
  });
  return reply;
}

/** @param {Request} request */
async function touch(request) {
  if (!frame) return;
  const versioned = { ...request, input_version: frame.input_version };
  const { page, refusal } = await send(versioned);
  if (page && sides.top?.id === request.page) sides.open(page);
  if (refusal) tell(refusal);
}

/** @param {Request} request */
async function ask(request) {
  const refusal = await sides.ask(request);
  if (refusal) tell(refusal);
}

/** Take an open place or, if there is none, watch and ask for one. @param {Wish} wish */
async function sit(wish) {
  refused = await send({ do: "sit", ...wish });
  if (refused.code === "table-full" && !wish.watch) return sit({ ...wish, watch: true, asking: true });
  draw();
}

/** Keep a typed code where a link has it, so that a reload need not ask again. @param {string} code */
function enterCode(code) {
  history.replaceState(history.state, "", `#${encodeURIComponent(code)}`);
  line.start();
}

/** @param {Request} request */
async function stopAsking(request) {
  await send(request);
  if (request.leave) line.start();
}

/** @param {string} name @param {string} value */
function change(name, value) {
  remember(name, value);
  if (name === "blunders") send({ do: "prefer", name, value });
  if (value === "on") ring();
  draw();
}

function stepBack() {
  if (location.hash !== line.fragment) return; // a new link was opened in this tab, which is no step back
  if (sides.top) sides.back();
  else if (!frame || (ending && ending.why !== "paused")) history.back();
  else if (frame.scene.actions?.some((action) => action.id === "back")) touch({ do: "act", action: "back" });
  else if (isLastBack()) tell("Back once more closes this page. Your seat is kept.");
  else tell("You are still at the table. To leave, open the menu.");
}

// Drawing

/** @param {string} words */
function tell(words) {
  passing = words;
  announce(words);
  draw();
  setTimeout(() => {
    if (passing === words) passing = "";
    draw();
  }, 4000);
}

/** @param {number} ms */
function hold(ms) {
  heldUntil = Math.max(heldUntil, performance.now() + ms);
}

function markBusy() {
  const busy = app.toggleAttribute("data-busy", underWay > 0);
  if (!busy) for (const card of findAll("[data-rising]")) delete card.dataset.rising;
}

function draw() {
  const { dataset } = document.documentElement;
  for (const name of ["deck", "motion"]) if (dataset[name] !== setting(name)) dataset[name] = setting(name);
  const title = `${frame?.wanted && live ? "Your turn! " : ""}${frame?.scene.title ?? welcome?.title ?? "cardtable"}`;
  if (document.title !== title) document.title = title;
  const held = heldUntil - performance.now();
  clearTimeout(timer);
  if (held > 0) timer = setTimeout(draw, held + 5);
  const scene = sides.top?.scene ?? frame?.scene;
  keepingFocus(() => fit(scene, Boolean(sides.top?.scene), (size) => patch(app, drawAll(size, held > 0))));
  guardFinger();
  markBusy();
  keepAwake(live);
}

/** @param {Sizes} size @param {boolean} held */
function drawAll(size, held) {
  if (welcome) return [drawDoor(welcome, refused, sit)];
  if (ending?.why === "refused") return [drawCodeForm(ending.words, enterCode)];
  const lingers = ending?.why === "paused" || (ending?.why === "closed" && frame?.scene.stage === "winner");
  if (!frame || (ending && !lingers)) return [drawEnding()];
  if (frame.claim && live) return [drawClaim(frame.claim, stopAsking)];
  const { lobby, wanted } = frame;
  // Nobody can start another match at a closed table.
  const scene = ending?.why === "closed" ? { ...frame.scene, prompt: [] } : frame.scene;
  const page = sides.top;
  const side = page && drawSide(page, size); // first, since an open chat has nothing unread
  const open = (/** @type {string} */ name) => ask({ do: "open", page: name });
  const answer = (/** @type {string} */ label) => ask({ do: "answer", page: "lobby", answer: label });
  const hidden = page && page.kind !== "question" && page.kind !== "entry";
  return [
    h(
      "main.screen",
      { inert: Boolean(page), class: hidden ? "unseen" : !live && "cut-off" },
      drawBar(scene, open),
      drawBanner(),
      live &&
        frame.requests &&
        h("button.banner", { onclick: () => open("requests") }, frame.requests, " Tap to answer."),
      page?.scene
        ? null
        : lobby
          ? drawLobby(lobby, answer)
          : drawScene(scene, size, { touch, tell, open, held }, wanted),
      !page && passing && h("p.toast", {}, passing),
    ),
    side,
  ];
}

/** @param {Scene} scene @param {Sizes} size @param {Controls} controls @param {boolean} [wanted] */
function drawScene(scene, size, controls, wanted) {
  if (scene.stage === "result") return drawResult(scene, controls);
  return scene.stage === "winner" ? drawWinner(scene, controls) : drawTable(scene, size, controls, wanted);
}

/** @param {Scene} scene @param {(page: string) => void} open */
function drawBar(scene, open) {
  const unread = chat.unread;
  /** @param {string} label @param {string} icon @param {() => void} onclick @param {number} [badge] */
  const tool = (label, icon, onclick, badge) =>
    h(
      "button.tool",
      { key: icon, "aria-label": label, onclick },
      drawIcon(icon),
      badge && h("span.badge", {}, String(badge)),
    );
  const where = [scene.heading, scene.stage === "table" && scene.aside].filter(Boolean).join(" · ");
  return h(
    "header.bar",
    { "data-stop": true },
    h("h1", { tabindex: -1 }, h("span", {}, scene.title), " ", h("span.quiet", {}, where)),
    scene.stage !== "lobby" && tool("Scores", "scores", () => open("scores")),
    tool(
      unread ? `Chat, ${unread} unread` : "Chat",
      "chat",
      () => sides.top || sides.open({ kind: "chat", title: "Chat" }),
      unread,
    ),
    tool("Menu", "menu", () => open("menu")),
  );
}

function drawBanner() {
  return h("p.banner", { role: "status", class: ending && "trouble" }, ending?.words ?? frame?.notice);
}

/** @param {Page} page @param {Sizes} size */
function drawSide(page, size) {
  const turn =
    frame?.wanted && live && h("button.banner", { onclick: () => sides.close(0) }, "Your turn. Back to the table");
  const controls = {
    tell,
    touch: (/** @type {Request} */ request) =>
      page.live ? touch({ ...request, page: page.id }) : tell("This is how the table was. Tap Try again to play it."),
  };
  const body = [
    ...(page.kind === "chat" ? chat.draw() : []),
    page.kind === "settings" && h("section.scroll", { "aria-label": "Settings" }, drawSettings(change)),
    page.scene && drawScene(page.scene, size, controls),
    passing && h("p.toast", {}, passing),
  ];
  return sides.draw(page, body, [ending && drawBanner(), turn]);
}

function drawEnding() {
  const wayBack = WAYS_BACK[ending?.why ?? ""];
  return h(
    "main.door.ended",
    {},
    drawHeader(frame?.scene.title ?? "cardtable"),
    h(
      "div.panel",
      {},
      h("p", { role: "alert" }, ending?.words ?? "Finding the table..."),
      wayBack && h("button.button.main", { onclick: () => line.start() }, wayBack),
    ),
  );
}

catchBack(() => Boolean(frame), stepBack);
watchFinger(tell);
addEventListener("resize", () => (frame || welcome) && draw());
addEventListener("pointerdown", () => line.waitForPaint());
addEventListener("click", () => {
  setTimeout(wakeSound, 100); // slow the first time, so not before the tap has been answered
});
addEventListener("keydown", (event) => {
  if (event.key !== "Escape") moveFocus(event);
  else if (sides.top) sides.back();
  else if (frame?.scene.actions?.some((action) => action.id === "back")) touch({ do: "act", action: "back" });
  else touch({ do: "tap", spot: null });
});
document.addEventListener("visibilitychange", () => !document.hidden && ending?.why === "replaced" && line.start());
line.start();
