// Sends the host's own files, one at a time, and says what became of each.
import { on } from "./events.js";
import { post, refresh } from "./link.js";

const line = (textContent) => Object.assign(document.createElement("p"), { textContent });

export function listen() {
  on("submit", "[data-upload]", async (form, event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    const [report, game] = [form.querySelector(".report"), form.elements.game.value];
    form.setAttribute("aria-busy", "true");
    report.replaceChildren();
    for (const file of [...form.elements.files.files]) {
      const waiting = report.appendChild(line(`Reading ${file.name}…`));
      const fits = file.size <= Number(form.dataset.most);
      const reply = fits ? await post(`texts?${new URLSearchParams({ name: file.name, game })}`, file, "application/octet-stream") : { refusal: `it is larger than ${form.dataset.most / 1e6} MB.` };
      waiting.replaceWith(...(reply.lines ?? [`${file.name}: ${reply.refusal}`]).map(line));
      refresh();
    }
    form.elements.files.value = "";
    form.removeAttribute("aria-busy");
  });
}
