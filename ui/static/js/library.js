// The library's finder, and what this browser remembers of its player.
import { on } from "./events.js";
import { look } from "./place.js";

const TYPING_DELAY = 300;

const filled = new WeakSet();
let typing;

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
  on("input", "[data-finder]", (form, { target }) => find(form, target.name === "wish" ? TYPING_DELAY : 0));
  on("submit", "[data-finder]", (_, event) => event.preventDefault());
  on("click", "[data-show-all]", () => {
    const form = document.querySelector("[data-finder]");
    form.reset();
    find(form, 0);
  });
}

function find(form, delay) {
  const given = new FormData(form);
  const lifted = [...form.querySelectorAll("[data-limit]:not(:checked)")].map((box) => box.value);
  const wanted = { ...Object.fromEntries(given), wish: given.get("wish").trim(), without: given.getAll("without"), lifted };
  clearTimeout(typing);
  typing = setTimeout(() => form.isConnected && look({ wanted }), delay);
}
