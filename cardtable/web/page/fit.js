// How large things are drawn. The table starts roomy, and is tightened a step at a time until a turn needs no scrolling.

/** @import { Zone } from "./types.js" */
import { find } from "./dom.js";

export const TARGET = 44;

// Widths of cards, in px on a phone. table.css says what each look gives up.
const STEPS = [
  { hand: 92, pile: 88, group: 38, rows: 2 },
  { hand: 82, pile: 74, group: 32, rows: 2 },
  { hand: 70, pile: 62, group: 30, rows: 2 },
  { hand: 66, pile: 58, group: 28, rows: 2, look: "snug" },
  { hand: 66, pile: 62, group: 27, rows: 2, look: "snug tight" },
  { hand: 54, pile: 48, group: 27, rows: 2, look: "snug tight" },
  { hand: 58, pile: 44, group: 27, rows: 1, look: "snug tight tighter" },
  { hand: 48, pile: 44, group: 27, rows: 1, look: "snug tight tighter tightest" },
];

/** @typedef {ReturnType<typeof sizes>} Sizes */

/** The step reached by each kind of table. It never loosens within a round, so that targets stay where they are. */
const reached = new Map();

/**
 * @param {string} kind names what is on the table
 * @param {(sizes: Sizes) => void} draw
 */
export function fit(kind, draw) {
  const root = /** @type {HTMLElement} */ (find("#app"));
  const text = Number.parseFloat(getComputedStyle(root).fontSize) / 16;
  const [width, height] = [root.clientWidth, root.clientHeight];
  const key = [kind, width, height, text].join();
  for (let step = reached.get(key) ?? 0; step < STEPS.length; step++) {
    reached.set(key, step);
    draw(sizes(step, width, height, text));
    const [felt, piles] = [find(".felt", root), find(".piles", root)];
    const tooWide = piles && piles.scrollWidth > piles.clientWidth + 1;
    if (!felt || (felt.scrollHeight <= felt.clientHeight && !tooWide)) return;
  }
}

/** @param {number} step @param {number} width @param {number} height @param {number} text the scale of the letters */
function sizes(step, width, height, text) {
  const { hand, pile, group, rows, look = "" } = /** @type {(typeof STEPS)[0]} */ (STEPS[step]);
  const sideways = width > height * 1.2 && height < 560;
  const scale = Math.min(width, height) >= 600 ? Math.min(width / 480, height / 560, 1.7) : 1;
  const whole = Math.min(width, 1100) - 16;
  const left = sideways ? Math.round(whole * 0.48) : whole;
  const columns = !sideways && whole > 900 ? 2 : 1;
  return {
    look,
    sideways,
    rows,
    text,
    columns,
    hand: Math.round(hand * scale),
    pile: Math.round(pile * scale),
    group: Math.round(Math.max(group * scale, 27 * text)),
    left,
    handRoom: sideways ? whole - left - 8 : whole,
    seatRoom: (left - 12 * (columns - 1)) / columns,
    plate: Math.round((whole > 500 && !sideways ? 150 : 112) * text),
  };
}

/** Where each card of a hand lies. Its target is the part of it that shows. @param {number} count @param {Sizes} size */
export function handLayout(count, size) {
  const room = size.handRoom - size.hand * 0.24;
  const wide = size.hand;
  const high = Math.round(wide * 1.4);
  const pitchOf = (/** @type {number} */ cards) => Math.min((room - wide) / Math.max(cards - 1, 1), wide + 6);
  const rows = pitchOf(count) >= TARGET ? 1 : size.rows;
  const across = Math.ceil(count / rows);
  const pitch = Math.floor(pitchOf(across));
  const drop = Math.max(Math.round(high * 0.5) + 12, TARGET + 2);
  const boxes = Array.from({ length: count }, (_, place) => {
    const [row, at] = [Math.floor(place / across), place % across];
    const inRow = Math.min(across, count - row * across);
    return {
      x: Math.round((size.handRoom - wide - pitch * (inRow - 1)) / 2 + at * pitch),
      y: row * drop,
      wide: at === inRow - 1 ? wide : Math.min(pitch, wide),
      high: row === rows - 1 ? high : drop,
      turn: pitch < wide ? (at - (inRow - 1) / 2) / Math.max(inRow - 1, 4) : 0,
    };
  });
  return { boxes, high: high + (rows - 1) * drop };
}

/** The groups that must be shortened, longest first, for a seat's to fit. @param {Zone[]} groups @param {Sizes} size */
export function shortened(groups, size) {
  const pitch = Math.max(size.group * 0.66, 20 * size.text);
  const whole = (/** @type {Zone} */ group) =>
    Math.max(size.group + pitch * ((group.slots?.length ?? 1) - 1) + 6, TARGET);
  const brief = groups.filter((group) => group.short).sort((one, other) => whole(other) - whole(one));
  if (!size.look.includes("tight")) return brief.filter((group) => whole(group) > size.seatRoom - size.plate - 6); // there is room to wrap
  let over = groups.reduce((sum, group) => sum + whole(group) + 6, size.plate) - size.seatRoom;
  return brief.filter((group) => {
    const needed = over > 0;
    over -= whole(group) - Math.max((group.short?.length ?? 0) * 9 * size.text + 14, TARGET);
    return needed;
  });
}
