// One tip at a time, and at most one a turn. This browser remembers which it has shown.
import { on } from "./events.js";

const [LEARNT, TIPS] = ["narrator.learnt", "narrator.tips"];
let turn = "";
let current = null;

const learnt = () => JSON.parse(localStorage.getItem(LEARNT) ?? "[]");
const lessons = () => [...document.querySelectorAll("[data-lesson]")];

export function show({ mine, offers }) {
  if (mine && String(offers) !== turn) {
    turn = String(offers);
    if (lessons().some((lesson) => !lesson.hidden)) learn();
    const known = learnt();
    current = lessons().find(({ dataset }) => !known.includes(dataset.lesson))?.dataset.lesson;
  }
  reveal();
}

function learn() {
  localStorage.setItem(LEARNT, JSON.stringify([...learnt(), current]));
  current = null;
}

function reveal() {
  const wanted = localStorage.getItem(TIPS) !== "off";
  for (const lesson of lessons()) lesson.toggleAttribute("hidden", !wanted || lesson.dataset.lesson !== current);
  for (const box of document.querySelectorAll("input[data-tips]")) box.checked = wanted;
}

export function listen() {
  on("click", "[data-learnt], [data-tips]", (control) => {
    if (control.matches("[data-learnt]")) learn();
    else localStorage.setItem(TIPS, control.checked ? "on" : "off");
    reveal();
  });
}
