// Files that leave the page, and a save that comes into it.
import { on } from "./events.js";
import { post } from "./link.js";
import { clearRefusals, refuse } from "./notices.js";
import { enter } from "./place.js";

const KEPT_FOR = 60000; // Some browsers read the file only once its owner has agreed to the download.

export function download({ filename, file }) {
  const bytes = Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
}

export function listen() {
  on("submit", "[data-import]", async (form, event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    const [[file], most] = [form.elements.save.files, Number(form.dataset.most)];
    clearRefusals();
    if (file.size > most) return refuse(`A save is at most ${most / 2 ** 20} MiB, so that file is not one.`, form);
    form.setAttribute("aria-busy", "true");
    const reply = await post("saves", file, "application/octet-stream");
    form.removeAttribute("aria-busy");
    if (reply.refusal) refuse(reply.refusal, form);
    else enter(reply.enter);
  });
}
