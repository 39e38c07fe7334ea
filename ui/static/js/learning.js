// Add a game. The server holds the game that is being learned, and this tab holds the text until it has been kept.
import { ask } from "./asking.js";
import { on } from "./events.js";
import { rememberedName } from "./library.js";
import { act, post } from "./link.js";
import { morph } from "./morph.js";
import { clearRefusals, refuse } from "./notices.js";
import { enter } from "./place.js";
import * as studio from "./studio.js";

const STORED = "narrator.rules";
const LOOK_AGAIN = 500;

let root, looking, correcting;

export function start(region) {
  const tab = region.closest(".host-tab");
  root = region.appendChild(document.createElement("div"));
  const notice = () => (tab.classList.contains("shown") ? look() : clearTimeout(looking));
  new MutationObserver(notice).observe(tab, { attributeFilter: ["class"] });
  notice();

  on("input", "[data-learn] [name]", (input) => remember(input.form));
  on("change", "[data-rules-file]", readFile);
  on("submit", "[data-learn]", async (form, event) => {
    event.preventDefault();
    const given = Object.fromEntries(new FormData(form));
    // Of a text that is far too long, the server needs only enough to say so.
    show(await ask(form, "start_learning", { ...given, text: given.text.slice(0, Number(form.dataset.most) + 1) }));
  });
  on("click", "[data-stop-learning]", async (button) => show(await ask(button, "stop_learning", {})));
  on("submit", "[data-learned]", (_, event) => event.preventDefault());
  on("change", "[data-learned] [name]", (input) => (correcting = Promise.resolve(correcting).then(() => correct(input))));
  on("click", "[data-keep-learned]", keep);
  for (const type of ["pointerover", "focusin"]) on(type, "[data-learned] [data-cites]", point);
}

async function look() {
  const reply = await act("learning_desk");
  if (reply.lost) looking = setTimeout(look, LOOK_AGAIN);
  else if (reply.refusal) refuse(reply.refusal);
  else show(reply);
}

function show(reply) {
  if (!reply) return;
  clearTimeout(looking);
  const stage = (holder) => holder.firstElementChild?.dataset.testid + (holder.firstElementChild?.dataset.learned ?? "");
  const next = Object.assign(document.createElement("div"), { innerHTML: reply.desk });
  if (stage(next) === stage(root)) morph(root, reply.desk);
  else root.replaceChildren(...next.children);
  const form = root.querySelector("[data-learn]");
  for (const [name, value] of Object.entries((form && JSON.parse(sessionStorage.getItem(STORED))) ?? {})) form.elements[name].value = value;
  if (reply.busy) looking = setTimeout(look, LOOK_AGAIN);
}

function remember(form) {
  const given = Object.fromEntries(new FormData(form));
  sessionStorage.setItem(STORED, JSON.stringify({ ...given, text: given.text.slice(0, 10 * form.dataset.most) }));
}

async function readFile(input) {
  const [[file], form] = [input.files, input.form];
  if (!file) return;
  clearRefusals();
  if (file.size > Number(input.dataset.most)) return refuse(`${file.name} is larger than ${input.dataset.most / 1e6} MB.`, form);
  form.setAttribute("aria-busy", "true");
  const reply = await post(`rules?${new URLSearchParams({ name: file.name })}`, file, "application/octet-stream");
  form.removeAttribute("aria-busy");
  if (reply.refusal) return refuse(reply.refusal, form);
  form.elements.text.value = reply.text;
  form.elements.name.value = reply.name;
  remember(form);
}

function settings(form) {
  const values = [...form.querySelectorAll("[name]")].map((each) => [each.name, each.type === "checkbox" ? each.checked : each.value]);
  return { job: form.dataset.learned, values: Object.fromEntries(values) };
}

async function correct(input) {
  if (!input.isConnected) return;
  const reply = await act("correct_learning", settings(input.form));
  clearRefusals();
  if (reply.refusal) refuse(reply.refusal, input.closest("fieldset"));
  else show(reply);
}

async function keep(button) {
  const form = button.form;
  await correcting;
  const kept = await ask(root.querySelector(`[data-keep-learned=${button.dataset.keepLearned}]`), "keep_learning", settings(form));
  if (!kept) return;
  sessionStorage.removeItem(STORED);
  if (button.dataset.keepLearned === "play") {
    const table = await ask(button, "open_table", { slug: kept.slug, name: rememberedName() });
    if (table) enter(table.enter);
  } else if (button.dataset.keepLearned === "studio") {
    await studio.reopen(kept.slug);
    location.hash = "tab=designer";
  } else location.hash = "";
  root.replaceChildren();
}

// Marks the sentences that a rule came from.
function point(rule) {
  const cited = rule.dataset.cites.split(" ");
  for (const each of root.querySelectorAll("[data-sentence]")) each.classList.toggle("cited", cited.includes(each.dataset.sentence));
}
