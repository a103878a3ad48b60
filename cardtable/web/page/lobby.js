// Before the deal: giving a name, and waiting for the others.

/** @import { Lobby, Reply, Welcome } from "./types.js" */
import { drawAvatar, drawCard, drawLabel } from "./cards.js";
import { h } from "./dom.js";
import { recall } from "./settings.js";

const EMBLEM = [
  null,
  { face: "7", suit: "blue" },
  { face: "A", suit: "spades" },
  { face: "10", suit: "red" },
  { face: "Q", suit: "hearts" },
].map((card, at) => drawCard(card && { text: "", name: "", ...card }, { "--turn": at - 2 }));

export function drawEmblem() {
  return h("div.emblem", { "aria-hidden": "true" }, EMBLEM);
}

/**
 * @param {Welcome} welcome
 * @param {Reply} refused the answer to the last try
 * @param {(wish: { name: string, watch?: boolean, asking?: boolean }) => void} sit
 */
export function drawDoor(welcome, refused, sit) {
  const name = (/** @type {any} */ event) => event.target.closest("form").elements.guest.value;
  const asking = refused.code === "table-full" || refused.code === "name-taken";
  const company = new Intl.ListFormat("en-GB").format(welcome.company);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    sit({ name: name(event) });
  };
  return h(
    "main.door",
    {},
    h(
      "header",
      {},
      drawEmblem(),
      h("h1", {}, welcome.title),
      h("p", {}, company ? `With ${company}` : welcome.summary),
    ),
    h(
      "form.panel",
      { onsubmit },
      h("label", { for: "guest" }, "Your name"),
      h("input", {
        id: "guest",
        value: welcome.expected || recall("name"),
        autocomplete: "given-name",
        autocapitalize: "words",
        spellcheck: "false",
        enterkeyhint: "go",
        maxlength: 200,
        "data-first": true,
      }),
      h("p.refusal", { role: "alert" }, refused.refusal),
      h("button.button.main", { type: "submit" }, "Sit down"),
      h(
        "button.button",
        { type: "button", onclick: (event) => sit({ name: name(event), watch: true, asking }) },
        asking ? "Watch, and ask for a seat" : "Just watch",
      ),
    ),
  );
}

/** @param {Lobby} lobby @param {(label: string) => void} answer */
export function drawLobby(lobby, answer) {
  const seats = lobby.seats.map(({ name, status, mine }, seat) =>
    h(
      "li.panel.person",
      { key: name },
      drawAvatar(name, seat),
      h("span.who", {}, h("bdi.name", {}, name, mine && " (you)"), h("span.quiet", {}, status)),
    ),
  );
  const [main, ...others] = lobby.answers;
  const free = `${lobby.free} ${lobby.free === 1 ? "seat" : "seats"} free`;
  const button = (/** @type {string} */ label) =>
    h("button.button", { key: label, class: label === main && "main", onclick: () => answer(label) }, drawLabel(label));
  return h(
    "div.outcome.lobby",
    {},
    h(
      "section.scroll",
      { tabindex: 0, "aria-label": "The lobby" },
      h("h2.headline", { tabindex: -1 }, "At the table"),
      h(
        "ul.standings",
        {},
        seats,
        lobby.free > 0 &&
          h("li.person.free", {}, h("span.avatar", { "aria-hidden": "true", "data-initial": "+" }), free),
      ),
      lobby.watchers.length && h("p.quiet", {}, `Watching: ${lobby.watchers.join(", ")}`),
      h("h3", {}, "House rules"),
      h("p.quiet", {}, lobby.rules),
    ),
    h(
      "footer",
      {},
      h("p.prompt", {}, lobby.prompt),
      h("div.actions", { "data-stop": true }, others.map(button), main && button(main)),
    ),
  );
}
