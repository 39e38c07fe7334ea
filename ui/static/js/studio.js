// The studio. Its draft is stored in the browser at every key, and reaches the games folder only when it is kept.
import { ask } from "./asking.js";
import * as editor from "./editor.js";
import { on } from "./events.js";
import { rememberedName } from "./library.js";
import { act } from "./link.js";
import { clearRefusals, refuse } from "./notices.js";
import { enter } from "./place.js";

const STORED = "narrator.draft";
const TYPING_DELAY = 400;
const FILES = ["rules", "page"];

let root, form, typing, checking;
let stamp = ""; // Of the files as they were opened or last kept: all that keeping may replace unasked.
let kept = false;

const part = (name) => root.querySelector(`[data-${name}]`);
const texts = () => Object.fromEntries(["slug", ...FILES].map((name) => [name, form.elements[name].value]));
const isCurrent = (sent) => JSON.stringify(sent) === JSON.stringify(texts());

export function listen(element) {
  root = element;
  editor.listen();
  on("submit", "[data-start], [data-reopen]", async (source, event) => {
    event.preventDefault();
    const action = source.matches("[data-start]") ? "start_rulebook" : "open_rulebook";
    const draft = await ask(source, action, Object.fromEntries(new FormData(source)));
    if (!draft || !(form.hidden || kept || confirm("Discard the text in the editor? It has not been kept."))) return;
    load({ ...draft, kept: Boolean(draft.stamp) });
  });
  on("submit", "[data-draft]", (_, event) => event.preventDefault());
  on("input", "[data-draft] :is(textarea, input)", () => {
    remember(false);
    part("plots").dataset.outdated = "";
    clearTimeout(typing);
    typing = setTimeout(check, TYPING_DELAY);
  });
  on("click", "[data-draft] [data-file]", (button) => {
    const { file, line } = button.dataset;
    for (const each of root.querySelectorAll("[data-editor]")) each.hidden = each.dataset.editor !== file;
    for (const each of root.querySelectorAll("[aria-pressed]")) each.ariaPressed = each.dataset.file === file;
    editor.number(form.elements[file]);
    if (line) editor.goTo(form.elements[file], Number(line));
  });
  on("click", "[data-draft] [data-keep]", (button) => keep(button));
  on("click", "[data-draft] [data-play]", async (button) => {
    const slug = await keep(button);
    const table = slug && (await ask(button, "open_table", { slug, name: rememberedName(), quick: true }));
    if (table) enter(table.enter);
  });
  on("click", "[data-simulate]", async (button) => {
    const sent = texts();
    const reply = fits(sent) && (await ask(button, "simulate_rulebook", { ...sent, games: form.elements.games.value }));
    if (!reply) return;
    part("plots").innerHTML = reply.plots;
    part("plots").toggleAttribute("data-outdated", !isCurrent(sent));
  });
}

export async function fill() {
  const reply = await act("studio_desk");
  if (reply.refusal) return refuse(reply.refusal);
  if (!form) {
    root.innerHTML = reply.desk;
    form = part("draft");
    // A browser tab goes back to its own draft, and a new tab to the latest.
    const stored = sessionStorage.getItem(STORED) ?? localStorage.getItem(STORED);
    if (stored) load(JSON.parse(stored));
  }
  part("sources").innerHTML = reply.sources;
}

// Takes up a game from the games folder, for another page that sends its reader here.
export async function reopen(slug) {
  await fill();
  const draft = await act("open_rulebook", { slug });
  if (draft.refusal) return refuse(draft.refusal);
  if (form.hidden || kept || confirm("Discard the text in the studio? It has not been kept.")) load({ ...draft, kept: true });
}

function load(draft) {
  for (const name of ["slug", ...FILES]) form.elements[name].value = draft[name];
  form.hidden = false;
  for (const file of FILES) editor.number(form.elements[file]);
  part("plots").replaceChildren();
  stamp = draft.stamp ?? "";
  remember(draft.kept);
  check();
}

function remember(isKept) {
  kept = isKept;
  part("kept").textContent = kept ? "Kept" : "Not kept yet";
  for (const storage of [sessionStorage, localStorage]) storage.setItem(STORED, JSON.stringify({ ...texts(), stamp, kept }));
}

function fits(sent) {
  const largest = Number(part("largest").dataset.largest);
  if (new Blob([JSON.stringify(sent)]).size <= largest) return true;
  clearRefusals();
  part("verdict").replaceChildren();
  refuse(`The studio takes ${largest / 1024} KB. Edit a larger game in its files.`, part("verdict"));
  return false;
}

// One request at a time, so that typing never queues them up or shows a verdict on older text.
async function check() {
  const sent = texts();
  if (checking || !fits(sent)) return;
  checking = true;
  const reply = await act("check_rulebook", sent);
  checking = false;
  if (!isCurrent(sent)) return check();
  const verdict = part("verdict");
  const wasOpen = verdict.querySelector("details")?.open;
  verdict.innerHTML = reply.verdict ?? "";
  if (reply.refusal) refuse(reply.refusal, verdict);
  verdict.querySelector("details")?.toggleAttribute("open", Boolean(wasOpen));
  for (const file of FILES) editor.mark(form.elements[file], verdict.querySelector(`[data-file=${file}]`)?.dataset.line);
}

// Gives the game's slug, once it is kept.
async function keep(button, over = stamp) {
  const sent = texts();
  const reply = fits(sent) && (await ask(button, "keep_rulebook", { ...sent, over }));
  if (!reply) return null;
  if (reply.question) return confirm(reply.question) ? keep(button, reply.stamp) : null;
  stamp = reply.stamp;
  remember(isCurrent(sent));
  part("sources").innerHTML = reply.sources;
  return sent.slug;
}
