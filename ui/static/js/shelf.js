// Sends files to the host's shelf, one at a time, and says what became of each.
import { on } from "./events.js";
import { post, refresh } from "./link.js";

const line = (textContent) => Object.assign(document.createElement("p"), { textContent });

async function outcome(file, most) {
  if (file.size > most) return [`${file.name}: it is larger than ${most / 1e6} MB.`];
  const reply = await post(`shelf?${new URLSearchParams({ name: file.name })}`, file, "application/octet-stream");
  return reply.lines ?? [`Not added: ${reply.refusal}`];
}

export function listen() {
  on("submit", "[data-shelve]", async (form, event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    const [{ files }, report] = [form.elements, form.querySelector(".report")];
    form.setAttribute("aria-busy", "true");
    report.replaceChildren();
    for (const file of [...files.files]) {
      const waiting = report.appendChild(line(`Reading ${file.name}…`));
      waiting.replaceWith(...(await outcome(file, Number(form.dataset.most))).map(line));
      refresh();
    }
    files.value = "";
    form.removeAttribute("aria-busy");
  });
}
