// The odds of a move, worked out again as its form is filled in.
import { on } from "./events.js";
import { values } from "./fields.js";
import { act } from "./link.js";

const DELAY = 250;

let timer;
let asking = 0;

export function listen() {
  on("input", "[data-offer] [data-field]:not([data-kind=line], [data-kind=text])", (field) => {
    const [form, mine] = [field.closest("form"), ++asking];
    const shown = form.querySelector("[data-odds]");
    shown.replaceChildren();
    clearTimeout(timer);
    timer = setTimeout(async () => {
      if (!form.isConnected) return;
      const reply = await act("work_out_odds", { offer: form.closest("[data-offer]").dataset.offer, values: values(form) });
      if (mine === asking) shown.innerHTML = reply.report ?? "";
    }, DELAY);
  });
}
