// Hands the story to Gradio's chat, and keeps its end in view unless the reader has scrolled back.
import { on } from "./events.js";
import { look } from "./place.js";
import { where } from "./where.js";

const NEAR_THE_END = 60;
const STORYS_SHARE = 0.25; // Of a small screen, however tall the moves are.

let passages = [];
let redraw, watched;
let following = true;
let keepPlace = null; // Puts the reader back where they were, while the chat redraws.
let jumping = false;
let lastSeen = {};
let beyond = 0; // How far the reader has gone on down a long form.

const measure = (log) => ({ top: log.scrollTop, size: `${log.scrollHeight} ${log.clientHeight}` });
const chat = () => document.querySelector("#story [role=log]");
const reel = () => document.getElementById("reel");
// On a small screen the story and the moves scroll as one.
const scroller = () => (getComputedStyle(reel()).overflowY === "auto" ? reel() : chat());

function restingPlace(log) {
  const end = log.scrollHeight - log.clientHeight;
  if (log !== reel()) return end;
  return Math.max(0, Math.min(end, document.getElementById("story").offsetHeight - STORYS_SHARE * log.clientHeight));
}

export function start(showStory) {
  redraw = showStory;
  const changes = { childList: true, subtree: true, attributeFilter: ["aria-label"] };
  new MutationObserver(attach).observe(document.getElementById("play"), changes);
  on("click", "[data-to-latest]", follow);
  on("click", ".offer > summary", ({ parentElement }) => setTimeout(() => parentElement.scrollIntoView({ block: "nearest" })));
  on("click", "[data-turn-to]", ({ dataset }) => {
    [following, jumping] = [false, "jumps" in dataset];
    chat().focus({ preventScroll: true });
    look({ start: Number(dataset.turnTo) });
  });
}

export const messages = () => passages.map((text) => ({ role: "assistant", metadata: {}, content: [{ type: "text", text }] }));

export function show(wanted, { afresh }) {
  if (afresh) [following, beyond] = [true, 0];
  if (wanted.length === passages.length && wanted.every((html, at) => html === passages[at])) return;
  keepPlace = following || wanted[1] === passages[1] ? null : jumping ? (log) => (log.scrollTop = 0) : placeAmong(wanted);
  [passages, jumping] = [wanted, false];
  redraw();
}

// When passages come or go at the top, the reader's place is kept by one that stays.
function placeAmong(wanted) {
  const top = (passage) => passage.getBoundingClientRect().top;
  const stays = (passage) => wanted.some((html) => html.includes(`<div data-at="${passage.dataset.at}">`));
  const staying = [...document.querySelectorAll("#story [data-at]")].filter(stays);
  const mark = staying.find((passage) => top(passage) > 0) ?? staying.at(-1);
  if (!mark) return null;
  const was = top(mark);
  return (log) => {
    const now = log.querySelector(`[data-at="${mark.dataset.at}"]`);
    if (now) log.scrollTop += top(now) - was;
  };
}

export function follow() {
  [following, beyond, lastSeen] = [true, 0, {}];
  if (where.start !== null) look({ start: null });
  settle();
}

function settle() {
  const log = scroller();
  if (!log) return;
  if (log.scrollTop > lastSeen.top) scrolled(); // A refusal may have been brought into view, and its event is yet to come.
  if (following) log.scrollTop = Math.ceil(restingPlace(log) + beyond);
  else keepPlace?.(log);
  remember(log);
}

function scrolled() {
  const log = scroller();
  const [now, past] = [measure(log), log.scrollTop - restingPlace(log)];
  // A change of size moves the scroll too, as when a form closes. That is not the reader going back.
  const wentBack = now.top < lastSeen.top && now.size === lastSeen.size;
  following = (past > -NEAR_THE_END && !chat().querySelector("[data-to-latest]")) || (following && !wentBack);
  if (now.top !== lastSeen.top) beyond = Math.max(0, past);
  remember(log);
}

function remember(log) {
  lastSeen = measure(log);
  document.getElementById("app").toggleAttribute("data-astray", !following);
}

const resized = new ResizeObserver(settle);

function attach() {
  const log = chat();
  // Gradio labels each message with its source, which here is markup.
  const labelled = log?.querySelectorAll("[data-testid=bot][aria-label]") ?? [];
  for (const message of labelled) message.ariaLabel = null;
  // A turned page may be exactly as tall as the last, so no resizing would tell of it.
  if (labelled.length && (keepPlace || labelled.length > 1)) requestAnimationFrame(settle);
  if (!log?.firstElementChild || watched === log.firstElementChild) return;
  watched = log.firstElementChild;
  log.setAttribute("aria-live", "off"); // It would read a passage again with each new sentence.
  Object.assign(log, { tabIndex: 0, ariaLabel: "The story" });
  for (const part of [log, watched, reel(), ...reel().children]) resized.observe(part);
  log.onscroll = reel().onscroll = scrolled;
  for (const type of ["pointerdown", "wheel", "keydown"]) reel().addEventListener(type, () => (keepPlace = null), { passive: true });
}
