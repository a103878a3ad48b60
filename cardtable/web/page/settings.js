// The choices that belong to this phone. The first value of each is its default.

import { h } from "./dom.js";

/** @type {Record<string, { label: string, values: Record<string, string> }>} */
const SETTINGS = {
  deck: { label: "Cards", values: { classic: "Classic", "four-colour": "Four colours", safe: "Colour-blind safe" } },
  sound: { label: "Sound on your turn", values: { on: "On", off: "Off" } },
  buzz: { label: "Buzz on your turn", values: { on: "On", off: "Off" } },
  motion: { label: "Motion", values: { full: "Cards move", reduced: "Reduced" } },
  blunders: { label: "Obvious blunders", values: { ask: "Ask first", allow: "Never ask" } },
};

/** Stands in for storage, which a private tab may refuse. @type {Map<string, string>} */
const memory = new Map();
const systemMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} name */
export function recall(name) {
  try {
    return memory.get(name) ?? localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  memory.set(name, value);
  try {
    localStorage.setItem(name, value);
  } catch {
    // It lasts as long as the page, then.
  }
}

/** @param {string} name */
export function setting(name) {
  if (name === "motion" && systemMotion.matches) return "reduced";
  const values = Object.keys(SETTINGS[name]?.values ?? {});
  return values.find((value) => value === recall(name)) ?? values[0];
}

/** @param {(name: string, value: string) => void} change */
export function drawSettings(change) {
  const offered = (/** @type {string} */ name) =>
    !(name === "buzz" && !("vibrate" in navigator)) && !(name === "motion" && systemMotion.matches);
  return Object.entries(SETTINGS)
    .filter(([name]) => offered(name))
    .map(([name, { label, values }]) => {
      const buttons = Object.entries(values).map(([value, words]) =>
        h("button", { "aria-pressed": String(setting(name) === value), onclick: () => change(name, value) }, words),
      );
      return h(
        "div.setting",
        { role: "group", "aria-label": label },
        h("h2", {}, label),
        h("div.choices", {}, buttons),
      );
    });
}
