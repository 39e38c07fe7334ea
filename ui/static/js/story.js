// Hands the story to Gradio's chat, and keeps its end in view unless the reader has scrolled back.
import { on } from "./events.js";
import { look } from "./place.js";
import { where } from "./where.js";

const NEAR_THE_END = 60;

let passages = [];
let redraw, watched;
let following = true;
let keepPlace = null; // Puts the reader back where they were, while the chat redraws.
let jumping = false;
let lastSeen = {};

const measure = (log) => ({ top: log.scrollTop, size: `${log.scrollHeight} ${log.clientHeight}` });
const scroller = () => document.querySelector("#story [role=log]");

export function start(showStory) {
  redraw = showStory;
  const changes = { childList: true, subtree: true, attributeFilter: ["aria-label"] };
  new MutationObserver(attach).observe(document.getElementById("play"), changes);
  on("click", "[data-to-latest]", follow);
  on("click", "[data-turn-to]", ({ dataset }) => {
    [following, jumping] = [false, "jumps" in dataset];
    scroller().focus({ preventScroll: true });
    look({ start: Number(dataset.turnTo) });
  });
}

export const messages = () => passages.map((text) => ({ role: "assistant", metadata: {}, content: [{ type: "text", text }] }));

export function show(wanted, { afresh }) {
  if (afresh) following = true;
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
  following = true;
  if (where.start !== null) look({ start: null });
  settle();
}

function settle() {
  const log = scroller();
  if (!log) return;
  if (following) log.scrollTop = log.scrollHeight;
  else keepPlace?.(log);
  lastSeen = measure(log);
}

const resized = new ResizeObserver(settle);

function attach() {
  const log = scroller();
  // Gradio labels each message with its source, which here is markup.
  const labelled = log?.querySelectorAll("[data-testid=bot][aria-label]") ?? [];
  for (const message of labelled) message.ariaLabel = null;
  // A turned page may be exactly as tall as the last, so no resizing would tell of it.
  if (labelled.length && (keepPlace || labelled.length > 1)) requestAnimationFrame(settle);
  if (!log?.firstElementChild || watched === log.firstElementChild) return;
  watched = log.firstElementChild;
  log.setAttribute("aria-live", "off"); // It would read a passage again with each new sentence.
  Object.assign(log, { tabIndex: 0, ariaLabel: "The story" });
  resized.observe(log);
  resized.observe(watched);
  log.onscroll = () => {
    const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
    const now = measure(log);
    // A change of size moves the scroll too, as when a form closes. That is not the reader going back.
    const wentBack = now.top < lastSeen.top && now.size === lastSeen.size;
    following = (atEnd && !log.querySelector("[data-to-latest]")) || (following && !wentBack);
    lastSeen = now;
  };
  for (const type of ["pointerdown", "wheel", "keydown"]) log.addEventListener(type, () => (keepPlace = null), { passive: true });
}
