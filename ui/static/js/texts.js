// Sends the host's own files, one at a time, and says what became of each.
import { on } from "./events.js";
import { post, refresh } from "./link.js";

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const line = (textContent) => element("p", { textContent });

// Puts what becomes of the file in the place of `shown`.
async function send(file, options, shown) {
  const waiting = line(`Reading ${file.name}…`);
  shown.replaceWith(waiting);
  const reply = await post(`texts?${new URLSearchParams({ name: file.name, ...options })}`, file, "application/octet-stream");
  if (reply.name_taken) waiting.replaceWith(question(file, options));
  else waiting.replaceWith(...(reply.lines ?? [`${file.name}: ${reply.refusal}`]).map(line));
  refresh();
}

function question(file, options) {
  const asked = line(`You have a different text called ${file.name}. `);
  const answer = (textContent, className, onclick) => element("button", { type: "button", textContent, className, onclick });
  asked.append(
    answer("Replace it", "danger small", () => send(file, { ...options, replace: true }, asked)),
    " ",
    answer("Keep the old one", "quiet small", () => asked.replaceWith(line(`Not added: ${file.name}. Rename it to keep both.`))),
  );
  return asked;
}

export function listen() {
  on("submit", "[data-upload]", async (form, event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    const { files, game, readers } = form.elements;
    const [report, options] = [form.querySelector(".report"), { game: game.value, readers: readers.checked ? readers.value : "" }];
    form.setAttribute("aria-busy", "true");
    report.replaceChildren();
    for (const file of [...files.files]) {
      if (file.size <= Number(form.dataset.most)) await send(file, options, report.appendChild(line("")));
      else report.append(line(`${file.name}: it is larger than ${form.dataset.most / 1e6} MB.`));
    }
    files.value = "";
    readers.checked = false;
    form.removeAttribute("aria-busy");
  });
}
