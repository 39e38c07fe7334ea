// A textarea as an editor of code: numbered lines, marks on them, and indentation that carries on.
import { on } from "./events.js";

const gutterOf = (box) => box.previousElementSibling;

export function listen() {
  on("input", ".editor textarea", number);
  document.addEventListener("scroll", ({ target }) => target.matches?.(".editor textarea") && align(target), true);
  on("keydown", ".editor textarea", (box, event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    const line = box.value.slice(0, box.selectionStart).split("\n").at(-1);
    // Unlike setting the value, this can be undone.
    if (document.execCommand("insertText", false, `\n${line.match(/^ */)[0]}`)) event.preventDefault();
  });
}

export function number(box) {
  const [gutter, lines] = [gutterOf(box), box.value.split("\n").length];
  for (let count = gutter.childElementCount; count < lines; count++) gutter.append(document.createElement("i"));
  for (let count = gutter.childElementCount; count > lines; count--) gutter.lastElementChild.remove();
  align(box);
}

export function mark(box, line) {
  gutterOf(box).querySelector(".marked")?.classList.remove("marked");
  gutterOf(box).children[line - 1]?.classList.add("marked");
}

export function goTo(box, line) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTo(0, line * parseFloat(getComputedStyle(box).lineHeight) - box.clientHeight / 2);
}

function align(box) {
  gutterOf(box).scrollTop = box.scrollTop;
}
