// What reaches somebody who is not looking: speech, a chime and a buzz.

/** @import { Frame } from "./types.js" */
import { spoken } from "./cards.js";
import { find } from "./dom.js";
import { setting } from "./settings.js";

/** @type {AudioContext | undefined} */
let audio;

/** Safari plays sound only through a context that a tap has started. */
export function wakeSound() {
  if (setting("sound") === "off" || audio?.state === "running") return;
  audio ??= new AudioContext({ latencyHint: "playback" }); // it runs all evening, and so wakes the phone less often
  audio.resume();
}

export function ring() {
  if (setting("buzz") === "on" && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([60, 40, 60]);
  if (setting("sound") === "off" || audio?.state !== "running") return;
  for (const [index, frequency] of [659, 988].entries()) {
    const at = audio.currentTime + index * 0.11;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, at + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.4);
  }
}

/** For a screen reader. @param {string} words */
export function announce(words) {
  const voice = find("#voice");
  if (!voice || !words) return;
  voice.append(Object.assign(document.createElement("p"), { textContent: words }));
  while (voice.children.length > 4) voice.firstChild?.remove();
}

/** Whatever the table says now that it did not say before. @param {Frame | null} before @param {Frame} now */
export function announceChanges(before, now) {
  const old = before ? sayings(before) : [];
  const fresh = sayings(now).filter((said) => {
    const at = old.indexOf(said);
    return at < 0 || !old.splice(at, 1);
  });
  announce(fresh.map((said) => (/[.!?]$/.test(said) ? said : `${said}.`)).join(" "));
}

/** @param {Frame} frame */
function sayings({ scene, lobby, claim, requests }) {
  if (claim) return [claim.status];
  const prompt = lobby?.prompt ?? spoken(scene.prompt);
  const company = (lobby?.seats ?? []).map(({ name, status }) => `${name}: ${status}`);
  const scores = (scene.shown ?? []).map(({ title, points, total = 0 }) =>
    points === undefined ? `${title}: ${total}` : `${title} scores ${points}, making ${total}`,
  );
  const story = scene.headline
    ? [spoken(scene.headline), ...scores]
    : [...(scene.log ?? []), scene.goal, scene.note].map(spoken);
  return [...company, ...story, prompt, requests ?? ""].filter(Boolean);
}
