// For those who play by keyboard or by ear.
import { on } from "./events.js";

const CONTROLS = "button, summary, input, select, textarea, [tabindex]";
const MOST_KEPT = 12;

let heard = new Set();
let lastUsed = null;

const announcer = () => document.querySelector(".announcer");

// Each passage is added to the live region once. What was there on arrival is not news.
export function announce(told = [], { afresh, turn }) {
  if (afresh) {
    heard = new Set(told.map(String));
    return announcer().replaceChildren();
  }
  const news = told.filter((each) => !heard.has(String(each)));
  for (const each of news) heard.add(String(each));
  // Words that have been struck or retold must not linger here.
  const standing = new Set(told.map(String));
  for (const line of [...announcer().children]) if (!standing.has(line.told)) line.remove();
  const lines = [...news.map((each) => [String(each), each[1]]), ...(turn ? [["", "Your turn."]] : [])];
  announcer().append(...lines.slice(-MOST_KEPT).map(([told, textContent]) => Object.assign(document.createElement("p"), { told, textContent })));
}

function toMove() {
  const due = document.querySelector("[data-offer][data-due=true]:not([data-aim]), [data-uncover], .prompting, .decision, [data-key=ruling]");
  const controls = due ? [...(due.open ? due.querySelector("form") : due).querySelectorAll(CONTROLS), due] : [];
  [...controls, document.querySelector("#composer textarea")].find((control) => control?.checkVisibility())?.focus();
}

// A control that was pressed by keyboard may be redrawn or gone. The focus goes to its twin, or on to the next move.
export function keepFocus() {
  if (!lastUsed || lastUsed.control.checkVisibility() || document.querySelector("dialog[open]")) return;
  const { control, twin } = lastUsed;
  lastUsed = null;
  if (![document.body, control].includes(document.activeElement)) return;
  const found = twin && document.querySelector(twin);
  if (found) found.focus({ preventScroll: true });
  else toMove();
}

export function listen() {
  on("click", "[data-to-move]", toMove);
  on("pointerdown", "body", () => (lastUsed = null));
  on("keydown", `#table :is(${CONTROLS})`, (control) => {
    const passage = control.closest("[data-at]");
    lastUsed = { control, twin: passage && `[data-at="${passage.dataset.at}"] [data-testid="${control.dataset.testid}"]` };
  });
  on("keydown", "details[open]:has(> .popover)", (details, event) => {
    if (event.key !== "Escape") return;
    event.preventDefault(); // Or the dialog around it would close too.
    details.open = false;
    details.querySelector("summary").focus();
  });
  new MutationObserver(keepFocus).observe(document.getElementById("table"), { childList: true, subtree: true });
}
