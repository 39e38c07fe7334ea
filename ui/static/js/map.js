// Marking places on a map, by pointer or keyboard. A place is [column, row].
import { on } from "./events.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const states = new WeakMap();

function stateOf(field) {
  if (!states.has(field)) states.set(field, { points: [], cursor: [0, 0] });
  return states.get(field);
}

export const read = (field) => stateOf(field).points;

export function write(field, points) {
  const { cursor } = Object.assign(stateOf(field), { points });
  const centres = points.map(([x, y]) => [Number(x) + 0.5, Number(y) + 0.5]);
  field.querySelector(".marking").innerHTML =
    `<polyline points="${centres.join(" ")}"/>` +
    centres.map(([x, y]) => `<circle cx="${x}" cy="${y}" r=".3"/>`).join("") +
    `<rect class="cursor" x="${cursor[0]}" y="${cursor[1]}" width="1" height="1"/>`;
  field.querySelector("output").textContent = `Column ${cursor[0] + 1}, row ${cursor[1] + 1}. ${points.length} marked.`;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// Marking the last place again takes it back; past the most allowed, the last one moves.
function mark(field) {
  const { points, cursor } = stateOf(field);
  const again = String(points.at(-1)) === String(cursor);
  write(field, again ? points.slice(0, -1) : [...points.slice(0, field.dataset.most - 1), cursor]);
}

function moveCursor(chart, x, y) {
  const { width, height } = chart.viewBox.baseVal;
  const within = (value, size) => Math.max(0, Math.min(size - 1, Math.floor(value)));
  stateOf(chart.closest("[data-field]")).cursor = [within(x, width), within(y, height)];
}

export function listen() {
  on("click", "[data-kind=place] .chart", (chart, event) => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(chart.getScreenCTM().inverse());
    moveCursor(chart, x, y);
    mark(chart.closest("[data-field]"));
  });
  on("keydown", "[data-kind=place] .chart", (chart, event) => {
    const field = chart.closest("[data-field]");
    const { points, cursor } = stateOf(field);
    if (event.key in STEPS) {
      moveCursor(chart, cursor[0] + STEPS[event.key][0], cursor[1] + STEPS[event.key][1]);
      write(field, points);
    } else if (event.key === "Enter" || event.key === " ") mark(field);
    else return;
    event.preventDefault();
  });
  on("click", "[data-mark]", (button) => write(button.closest("[data-field]"), JSON.parse(button.dataset.mark)));
}
