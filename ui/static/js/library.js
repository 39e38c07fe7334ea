// The library's filter, and what this browser remembers of its player.
import { on } from "./events.js";

const filled = new WeakSet();
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

export const rememberedName = () => localStorage.getItem("narrator.name") ?? "";

export function show() {
  for (const input of document.querySelectorAll("[data-remember]")) {
    if (!filled.has(input)) input.value ||= rememberedName();
    filled.add(input);
  }
  const [back, table] = [document.querySelector("[data-last-table]"), localStorage.getItem("narrator.last")];
  if (back && table) Object.assign(back, { hidden: false, href: `#table=${table}` });
}

export function listen() {
  on("input", "[data-remember]", (input) => localStorage.setItem("narrator.name", input.value));
  on("input", "[data-filter]", (input) => {
    const wanted = folded(input.value).split(/[\s,]+/);
    for (const game of document.querySelectorAll("[data-words]")) {
      game.hidden = !wanted.every((word) => folded(game.dataset.words).includes(word));
    }
  });
}
