// The designer's tab. It is filled each time it comes into view, and only the host's requests are answered.
import { ask } from "./asking.js";
import { on } from "./events.js";
import { act } from "./link.js";
import { refuse } from "./notices.js";
import * as studio from "./studio.js";

let report = "";

export function start(region) {
  const tab = region.closest(".host-tab");
  const [bench, element] = [document.createElement("div"), document.createElement("div")];
  region.append(bench, element);
  studio.listen(bench);
  let shown = false;
  const notice = () => {
    if (shown !== tab.classList.contains("shown") && (shown = !shown)) studio.fill().then(() => fill(element));
  };
  new MutationObserver(notice).observe(tab, { attributeFilter: ["class"] });
  notice();

  on("click", "[data-tick]", (button) => {
    for (const box of button.form.querySelectorAll("[name=chosen]")) box.checked = button.dataset.tick === "all";
  });
  on("submit", "[data-replay]", (form, event) => {
    event.preventDefault();
    replay(form, element);
  });
  on("click", "[data-save]", async (button) => {
    const saved = await ask(button, "save_as_scenario", { table: button.dataset.save });
    if (saved) download(saved.name, saved.text);
  });
  on("click", "[data-keep-report]", () => download("narrator-report.html", report));
}

async function fill(element) {
  const reply = await act("designer_desk");
  if (reply.refusal) return refuse(reply.refusal);
  element.innerHTML = reply.desk;
  showReport(element);
}

async function replay(form, element) {
  const reply = await ask(form, "replay_scenarios", { chosen: new FormData(form).getAll("chosen") });
  if (!reply) return;
  report = reply.report;
  showReport(element);
  element.querySelector(".report").scrollIntoView({ block: "nearest" });
}

function showReport(element) {
  if (!report) return;
  element.querySelector(".report").dataset.ready = "";
  // A frame that is used again can stay blank, so each report gets a new one.
  const frame = element.querySelector("iframe");
  frame.replaceWith(Object.assign(frame.cloneNode(), { srcdoc: report }));
}

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
