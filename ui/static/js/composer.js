// The line that a player types, and what it is aimed at.
import { on } from "./events.js";
import { act } from "./link.js";
import { clearRefusals, refuse } from "./notices.js";
import { look, where } from "./place.js";
import { follow } from "./story.js";

const DRAFT_DELAY = 300;

const suggested = [];
let facts = {};
let aimOfSuggestion, draftKey, draftTimer, sending;

const box = () => document.querySelector("#composer textarea");
const showReadings = (html) => document.querySelector("[data-readings]")?.replaceChildren(document.createRange().createContextualFragment(html));

export function write(text, input = box()) {
  input.value = text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

export function show(frame) {
  facts = frame.facts;
  if (frame.view !== "table" || !box()) return;
  Object.assign(box(), { placeholder: facts.placeholder, ariaLabel: "Your message" }).dataset.testid = "composer";
  if (!facts.offers.includes(where.aim)) where.aim = null;
  const key = `narrator.draft.${frame.token.split(".")[0]}.${facts.seat}`;
  if (key !== draftKey) {
    draftKey = key;
    write(sessionStorage.getItem(key) ?? "");
  }
}

export async function send(chosen) {
  const reading = chosen ?? where.aim;
  const line = box().value;
  if (sending || !line.trim()) return;
  const key = draftKey;
  clearRefusals();
  clearTimeout(draftTimer);
  sending = true;
  // The menu, and not the last frame, is what the player sees: a whisper must never go out as play.
  const mode = where.aim ? "play" : document.querySelector("[data-mode]").value;
  if (!where.aim && where.mode?.startsWith("whisper") && mode !== where.mode) {
    sending = false;
    look({ mode });
    return refuse("You cannot whisper just now. Sent again, this goes to everyone.", document.querySelector(".aim"));
  }
  const reply = await act("send", { line, mode, reading, sure: Boolean(chosen), seen: facts.offers });
  sending = false;
  showReadings(reply.readings ?? "");
  if (reply.refusal) return refuse(reply.refusal, document.querySelector(".aim"));
  if (reply.readings) return;
  if (key !== draftKey) sessionStorage.removeItem(key);
  else if (box().value.startsWith(line)) write(box().value.slice(line.length).trimStart());
  if (where.aim || mode === "rules") look({ aim: null, mode: "play" });
  follow();
}

export function keepDraft(text) {
  clearTimeout(draftTimer);
  if (facts.timed) draftTimer = setTimeout(() => act("keep_draft", { text }), DRAFT_DELAY);
}

export function listen() {
  on("input", "#composer textarea", ({ value }) => {
    sessionStorage.setItem(draftKey, value);
    showReadings("");
    if (facts.mode === "play") keepDraft(value);
    if (!value && where.aim && where.aim === aimOfSuggestion) look({ aim: null });
  });
  on("input", ".offer textarea", ({ value }) => keepDraft(value));
  on("change", "[data-mode]", (menu) => {
    look({ mode: menu.value, aim: null });
    box().focus();
  });
  on("click", "[data-aim]", ({ dataset }) => {
    look({ mode: "play", aim: where.aim === dataset.aim ? null : dataset.aim });
    box().focus();
  });
  on("click", "[data-reading]", (button) => send(button.dataset.reading));
  on("click", "[data-point-at]", (button) => {
    const offer = document.querySelector(`[data-offer="${CSS.escape(button.dataset.pointAt)}"]`);
    offer?.setAttribute("open", "");
    offer?.querySelector("form :is(input, select, textarea, button)")?.focus();
  });
  on("click", "[data-suggest]", (button) => {
    const input = button.closest(".written")?.querySelector("input, textarea") ?? box();
    // The one that was suggested longest ago, or never.
    const [example] = JSON.parse(button.dataset.suggest).sort((a, b) => suggested.lastIndexOf(a) - suggested.lastIndexOf(b));
    suggested.push(example);
    write(example, input);
    input.focus();
    // A move's own example is not left to the referee's guess, unless the player rubs it out.
    if (input !== box() || where.aim) return;
    aimOfSuggestion = document.querySelector("[data-asks]").dataset.asks;
    look({ aim: aimOfSuggestion });
  });
}
