// The line that a player types. Its draft keeps who it is for, and an id by which it counts once however often it is sent.
import { silence } from "./aloud.js";
import { on } from "./events.js";
import { act, newId } from "./link.js";
import { clearRefusals, explaining, openPanel, refuse } from "./notices.js";
import { look } from "./place.js";
import { follow } from "./story.js";
import { tableOf, where } from "./where.js";

const DRAFT_DELAY = 300;

const suggested = [];
let facts = {};
let draft = {};
let aimOfSuggestion, draftKey, draftTimer, passage, sending;

const box = () => document.querySelector("#composer textarea");
const menu = () => document.querySelector("[data-mode]");
const showReadings = (html) => document.querySelector("[data-readings]")?.replaceChildren(document.createRange().createContextualFragment(html));
const isPrivate = (mode) => mode === "rules" || mode?.startsWith("whisper");

function keep(changes) {
  draft = { ...draft, ...changes };
  sessionStorage.setItem(draftKey, JSON.stringify(draft));
}

function withdraw() {
  if (document.querySelector("[data-hushes]")) act("never_mind");
  showReadings("");
}

function point(mode, aim = null) {
  keep({ mode, aim, sealed: null });
  look({ mode, aim });
}

export function write(text, input = box()) {
  input.value = text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

export const giveBack = (text) => write([text, box().value].filter(Boolean).join("\n"));

export function show(frame) {
  facts = frame.facts;
  // The page forgets its mode away from the table, so the draft is read afresh on coming back.
  if (frame.view !== "table" || !box()) return void (draftKey = null);
  Object.assign(box(), { placeholder: facts.placeholder, ariaLabel: "Your message" }).dataset.testid = "composer";
  const key = `narrator.line.${tableOf(frame.token)}.${facts.seat}`;
  if (key !== draftKey) {
    [draftKey, draft] = [key, JSON.parse(sessionStorage.getItem(key) ?? "{}")];
    if (draft.text) look({ mode: (draft.mode ??= "play"), aim: draft.aim ?? null });
    else draft = { mode: where.mode };
    write(draft.text ?? "");
  }
  if (!facts.offers.includes(where.aim)) where.aim = null;
}

export async function send(meant) {
  const line = box().value;
  if (sending || !line.trim()) return;
  if (/^\W*(stop|x)\W*$/i.test(line)) silence(); // The voice may be far behind the model.
  const key = draftKey;
  clearRefusals();
  clearTimeout(draftTimer);
  // The menu may be a frame behind, and a private line must never go out as play.
  const forAMove = draft.aim || (draft.sealed && draft.mode === "play");
  const mode = isPrivate(draft.mode) ? draft.mode : forAMove ? "play" : menu().value;
  const lapsed = [draft.aim, draft.sealed].find((offer) => offer && !facts.offers.includes(offer));
  sending = true;
  if (!meant) passage = facts.passage; // Others may play on while its writer is asked about a safety call.
  const sent = { line, mode, aim: draft.aim, meant, seen: lapsed ? [lapsed] : facts.offers, passage };
  const reply = await explaining(act("send_line", sent, draft.id), "Reading your line…", document.querySelector("[data-readings]"));
  sending = false;
  if (key !== draftKey) return reply.refusal || reply.readings || sessionStorage.removeItem(key);
  // A refusal changes nothing, so the narrator would go on waiting for an answer that can no longer be given.
  if (reply.refusal && !reply.lost) withdraw();
  if (!reply.lost) showReadings(reply.readings ?? "");
  if (lapsed && !reply.lost) keep({ aim: null, sealed: null }); // Its writer has now been told.
  if (reply.refusal) return refuse(reply.refusal, document.querySelector(".aim"));
  if (reply.readings) return;
  if (draft.aim || mode === "rules") point("play");
  if (box().value.startsWith(line)) write(box().value.slice(line.length).trimStart());
  if (reply.open) openPanel(reply.open);
  follow();
}

export function keepDraft(text) {
  clearTimeout(draftTimer);
  if (facts.timed) draftTimer = setTimeout(() => act("keep_draft", { text }, ""), DRAFT_DELAY);
}

function typed({ value }) {
  if (value !== draft.text) keep({ text: value, id: newId(), sealed: value ? (draft.sealed ?? facts.sealed) : null });
  withdraw();
  if (facts.mode === "play" && !isPrivate(draft.mode)) keepDraft(value);
  if (!value && draft.aim && (draft.aim === aimOfSuggestion || !facts.offers.includes(draft.aim))) point("play");
}

export function listen() {
  on("input", "#composer textarea", typed);
  on("input", ".offer textarea", ({ value }) => keepDraft(value));
  on("change", "[data-mode]", ({ value }) => {
    point(value);
    keepDraft(value === "play" ? box().value : ""); // A deadline must not submit a whisper.
    box().focus();
  });
  on("click", "[data-aim]", ({ dataset }) => {
    point("play", where.aim === dataset.aim ? null : dataset.aim);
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
    point("play", aimOfSuggestion);
  });
}
