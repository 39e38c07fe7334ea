// Hands the story to Gradio's chat, and keeps its end in view unless the reader has scrolled back.
const NEAR_THE_END = 60;

let passages = [];
let redraw, watched;
let following = true;
let fromEnd = null;

const scroller = () => document.querySelector("#story [role=log]");

export function start(showStory) {
  redraw = showStory;
  const changes = { childList: true, subtree: true, attributeFilter: ["aria-label"] };
  new MutationObserver(attach).observe(document.getElementById("app"), changes);
}

export const messages = () => passages.map((text) => ({ role: "assistant", metadata: {}, content: [{ type: "text", text }] }));

export function show(wanted, { afresh }) {
  if (afresh) following = true;
  if (wanted.length === passages.length && wanted.every((html, at) => html === passages[at])) return;
  // When passages come or go at the top, the reader's place is kept by its distance from the end.
  const log = scroller();
  fromEnd = log && wanted[1] !== passages[1] ? log.scrollHeight - log.scrollTop : null;
  passages = wanted;
  redraw();
}

export function follow() {
  following = true;
  settle();
}

function settle() {
  const log = scroller();
  if (log && following) log.scrollTop = log.scrollHeight;
  else if (log && fromEnd !== null) log.scrollTop = log.scrollHeight - fromEnd;
}

const resized = new ResizeObserver(settle);

function attach() {
  const log = scroller();
  // Gradio labels each message with its source, which here is markup.
  for (const message of log?.querySelectorAll("[data-testid=bot][aria-label]") ?? []) message.ariaLabel = null;
  if (!log?.firstElementChild || watched === log.firstElementChild) return;
  watched = log.firstElementChild;
  log.setAttribute("aria-live", "off"); // It would read a passage again with each new sentence.
  Object.assign(log, { tabIndex: 0, ariaLabel: "The story" });
  resized.observe(log);
  resized.observe(watched);
  let top = log.scrollTop;
  log.onscroll = () => {
    const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
    following = atEnd || (following && log.scrollTop >= top);
    top = log.scrollTop;
  };
  log.onpointerdown = () => (fromEnd = null);
}
