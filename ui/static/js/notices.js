// Refusals, dialogs, and what is read out to a screen reader.
import { on } from "./events.js";

const TOAST_SECONDS = 7;

function element(className, text, role) {
  const made = Object.assign(document.createElement("p"), { className, textContent: text, role });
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

export function announce(text) {
  document.querySelector(".announcer").textContent = text;
}

export function showDialog(html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const dialog = template.content.querySelector("dialog");
  document.getElementById("app").append(dialog);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
}

export function listenForDialogs() {
  document.getElementById("app").append(element("announcer", "", "status"), element("adrift", "Reconnecting…", "status"));
  on("click", "[data-open]", (button) => document.getElementById(`dialog-${button.dataset.open}`).showModal());
  on("click", "[data-close]", (button) => button.closest("dialog").close());
  on("click", "dialog", (dialog, event) => event.target === dialog && dialog.close());
  on("click", "body", (_, event) => {
    for (const open of document.querySelectorAll("details[open]:has(> .popover)")) open.open = open.contains(event.target);
  });
  on("click", "[data-copy]", (button) => {
    // The clipboard API is withheld from plain http, which is how a table is reached over Wi-Fi.
    getSelection().selectAllChildren(button.previousElementSibling);
    if (document.execCommand("copy")) button.textContent = "Copied";
  });
}
