// Refusals and dialogs.
import { on } from "./events.js";
import { look } from "./place.js";
import { where } from "./where.js";

const SLOW_SECONDS = 1.5;
const TOAST_SECONDS = 7;

function element(className, text, role, tag = "p") {
  const made = Object.assign(document.createElement(tag), { className, textContent: text, role });
  made.dataset.local = "";
  return made;
}

export function clearRefusals() {
  for (const refusal of document.querySelectorAll(".refusal")) refusal.remove();
}

// Shown beside what was refused or, if that has left the page, over it.
export function refuse(text, beside) {
  const refusal = element("refusal", text, "alert");
  refusal.dataset.testid = "refusal";
  if (beside?.isConnected && beside.checkVisibility()) {
    beside.append(refusal);
    refusal.scrollIntoView({ block: "nearest" });
  } else {
    refusal.classList.add("toast");
    document.getElementById("app").append(refusal);
    setTimeout(() => refusal.remove(), TOAST_SECONDS * 1000);
  }
}

// A first line can wait some seconds for the referee to start, and silence looks like a dead button.
export async function explaining(slow, text, beside) {
  const note = element("waiting", text, "status");
  note.dataset.testid = "still-waiting";
  const timer = setTimeout(() => beside?.append(note), SLOW_SECONDS * 1000);
  try {
    return await slow;
  } finally {
    clearTimeout(timer);
    note.remove();
  }
}

// The dialog that the page is at opens as soon as a frame has brought it.
export function showPanel() {
  const dialog = document.getElementById(`dialog-${where.panel}`);
  if (dialog && !dialog.open) dialog.showModal();
}

export function openPanel(panel) {
  look({ panel });
  showPanel();
}

export function close(dialog) {
  dialog.close();
  if (dialog.id === `dialog-${where.panel}`) look({ panel: "" });
}

function dismiss(dialog, event) {
  const unsaved = [...dialog.querySelectorAll("textarea")].some((box) => box.value !== box.defaultValue);
  if (!unsaved || confirm("Close without saving what you wrote?")) close(dialog);
  else event.preventDefault();
}

export function showDialog(html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const dialog = template.content.querySelector("dialog");
  document.getElementById("app").append(dialog);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
  dialog.querySelector("[autofocus]")?.scrollIntoView();
}

export function listenForDialogs() {
  document.getElementById("app").append(element("announcer unseen", "", "log", "div"), element("adrift", "Reconnecting…", "status"));
  on("click", "[data-open]", (button) => {
    button.closest("dialog")?.close();
    openPanel(button.dataset.open);
  });
  document.addEventListener("cancel", (event) => event.target.matches("dialog") && dismiss(event.target, event), true);
  on("click", "[data-close]", (button, event) => dismiss(button.closest("dialog"), event));
  on("click", "dialog", (dialog, event) => event.target === dialog && dismiss(dialog, event));
  on("click", "body", (_, event) => {
    for (const open of document.querySelectorAll("details[open]:has(> .popover)")) open.open = open.contains(event.target);
  });
  on("click", "[data-copy]", (button) => {
    // The clipboard API is withheld from plain http, which is how a table is reached over Wi-Fi.
    getSelection().selectAllChildren(button.previousElementSibling);
    if (document.execCommand("copy")) button.textContent = "Copied";
  });
}
