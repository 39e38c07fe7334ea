// A button, form or menu with data-do asks the server for that action, with its data-args and any named inputs.
// With data-as-values, all of its form's inputs go as one argument.
import { giveBack, write } from "./composer.js";
import { on } from "./events.js";
import { empty, values } from "./fields.js";
import { download } from "./keepsakes.js";
import { rememberedName } from "./library.js";
import { act, refresh } from "./link.js";
import { clearRefusals, close, refuse, showDialog } from "./notices.js";
import { enter, look } from "./place.js";
import { follow } from "./story.js";

// An input that is named group:key goes in an argument of that group's name.
function inputs(form) {
  const given = {};
  for (const [name, value] of new FormData(form)) {
    const [group, key] = name.split(":");
    given[group] = key ? { ...given[group], [key]: value } : value;
  }
  return given;
}

export function listenForActions() {
  on("click", "button[data-do]", (button, event) => {
    // By the second click of a double one, the next turn's button may be lying under the pointer.
    if (event.detail > 1 || (button.dataset.confirm && !confirm(button.dataset.confirm))) return;
    if (button.matches("[data-as-values]")) run(button, { values: inputs(button.form) });
    else run(button, button.dataset.do === "open_table" ? { name: rememberedName() } : {});
  });
  on("click", "form[data-do] button:not([type])", (_, event) => event.detail > 1 && event.preventDefault());
  on("change", "select[data-do], input[data-do]", (input) => run(input, { [input.name]: input.value }));
  on("submit", "form[data-do]", (form, event) => {
    event.preventDefault();
    const pressed = event.submitter?.name ? { [event.submitter.name]: event.submitter.value } : {};
    if (form.matches(".offer form")) run(form, { values: { ...values(form), ...pressed } });
    else if (form.matches("[data-as-values]")) run(form, { values: inputs(form) });
    else run(form, { ...inputs(form), ...pressed });
  });
  on("change", "select[data-fills]", (menu) => (menu.form.elements[menu.dataset.fills].value = menu.value));
  // A report on a form's values goes when one of them changes.
  on("input", "form [name], select[data-fills]", (input) => {
    const name = CSS.escape(input.dataset.fills ?? input.name);
    for (const report of input.form?.querySelectorAll(`[data-outdated-by~="${name}"]`) ?? []) report.replaceChildren();
  });
}

function isOutdated(report, asked) {
  const now = inputs(report.closest("form"));
  return report.dataset.outdatedBy?.split(" ").some((name) => now[name] !== asked[name]);
}

async function run(source, args) {
  if (source.hasAttribute("aria-busy")) return;
  const follows = source.dataset.do === "make_move" || source.closest("[data-follows]");
  const report = source.form?.querySelector(`[data-report="${source.dataset.do}"]`);
  report?.replaceChildren();
  clearRefusals();
  source.setAttribute("aria-busy", "true");
  // A subject that was typed and not yet added is meant to hold from the start.
  const subject = source.dataset.do === "begin" && document.querySelector("[name=subject]").value.trim();
  if (subject) await act("set_limit", { kind: "line", subject });
  const reply = await act(source.dataset.do, { ...JSON.parse(source.dataset.args ?? "{}"), ...args });
  source.removeAttribute("aria-busy");
  if (reply.refusal) return refuse(reply.refusal, source.closest("form, [data-scope]"));
  if (reply.enter) return enter(reply.enter);
  if (reply.show) showDialog(reply.show);
  if (reply.file) download(reply);
  if (report && !isOutdated(report, args.values)) report.innerHTML = reply.report;
  if (reply.fill && source.form) write(reply.fill, source.form.querySelector("textarea"));
  else if (reply.fill) giveBack(reply.fill);
  if (source.matches("[data-clears]")) empty(source);
  if (source.dataset.do === "leave") look({ left: true });
  source.closest("details:not(.offer)")?.removeAttribute("open");
  if (source.matches("[data-closes]") && source.isConnected) close(source.closest("dialog"));
  if (follows) follow();
  // A move wakes the waiting request by itself, but a deletion or a new way in does not.
  if (source.dataset.do !== "make_move") refresh();
}
