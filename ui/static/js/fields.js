// The forms of moves: reading their values, their helpers, and keeping them through a reload.
import { on } from "./events.js";
import * as map from "./map.js";
import { tableOf, where } from "./where.js";

const all = (within, selector) => [...within.querySelectorAll(selector)];
const shares = (field) => all(field, "[data-share]").map((row) => [row.dataset.share, row.querySelector("input")]);

const plain = {
  read: (field) => field.querySelector("input, textarea, select").value,
  write: (field, value) => (field.querySelector("input, textarea, select").value = value),
};
const ticks = {
  read: (field) => all(field, "input:checked").map((input) => input.value),
  write: (field, chosen) => all(field, "input").forEach((input) => (input.checked = chosen.map(String).includes(input.value))),
};
const KINDS = {
  choices: ticks,
  place: map,
  choice: {
    read: (field) => field.querySelector("input:checked, select")?.value ?? "",
    write: (field, value) => (field.querySelector("select") ? plain.write(field, value) : ticks.write(field, [value])),
  },
  allocation: {
    read: (field) => Object.fromEntries(shares(field).map(([name, input]) => [name, input.value])),
    write: (field, given) => shares(field).forEach(([name, input]) => (input.value = given[name] ?? 0)),
  },
};
const kindOf = (field) => KINDS[field.dataset.kind] ?? plain;
const storageKey = (form) => `narrator.form.${tableOf(where.token)}.${form.closest("[data-offer]").dataset.key}`;
const keptKey = (box) => `narrator.kept.${tableOf(where.token)}.${box.dataset.keep}`;
const restored = new WeakSet();

export function values(form) {
  return Object.fromEntries(all(form, "[data-field]").map((field) => [field.dataset.field, kindOf(field).read(field)]));
}

export function empty(form) {
  form.reset();
  for (const box of all(form, "[data-keep]")) sessionStorage.removeItem(keptKey(box));
}

export function show() {
  for (const form of all(document, ".offer form").filter((form) => !restored.has(form))) {
    restored.add(form);
    const kept = JSON.parse(form.dataset.filled ?? sessionStorage.getItem(storageKey(form)) ?? "{}");
    for (const field of all(form, "[data-field]")) {
      if (field.dataset.field in kept) kindOf(field).write(field, kept[field.dataset.field]);
    }
  }
  for (const box of all(document, "[data-keep]").filter((box) => !restored.has(box))) {
    restored.add(box);
    box.value = sessionStorage.getItem(keptKey(box)) ?? box.value;
  }
  all(document, "[data-kind=allocation]").forEach(showRemainder);
}

function showRemainder(field) {
  const left = field.dataset.total - shares(field).reduce((sum, [, input]) => sum + Number(input.value), 0);
  const text = left < 0 ? `${-left} too many` : `${left} of ${field.dataset.total} left`;
  const output = field.querySelector("output");
  if (output.textContent !== text) output.textContent = text;
}

const changed = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));

export function listen() {
  map.listen();
  on("input", "[data-offer] form", (form) => sessionStorage.setItem(storageKey(form), JSON.stringify(values(form))));
  on("input", "[data-keep]", (box) => sessionStorage.setItem(keptKey(box), box.value));
  on("input", "[data-kind=allocation]", showRemainder);
  on("click", "[data-step]", (button) => {
    const input = button.parentElement.querySelector("input");
    input.stepUp(Number(button.dataset.step));
    changed(input);
  });
  on("click", "[data-even]", (button) => {
    const field = button.closest("[data-field]");
    const total = Number(field.dataset.total);
    shares(field).forEach(([, input], at, { length }) => (input.value = Math.floor(total / length) + (at < total % length)));
    changed(field);
  });
}
