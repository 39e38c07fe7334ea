// Brings an element's content into line with new HTML, and leaves alone what the player has done to it: typed text,
// ticks, focus, and what is open. Gradio's own patching goes by position, so it would pour one form into the next.
//
//   data-key          the element is the same only while this is
//   data-own-content  a script fills it
//   data-local        a script put it there

const LEFT_TO_THE_PAGE = new Set(["open", "hidden", "aria-busy"]);

export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content);
}

const identity = (node) => `${node.nodeName} ${node.dataset?.key ?? ""}`;
const isLocal = (node) => node.dataset?.local !== undefined;

function morphChildren(parent, wanted) {
  const spare = [...parent.childNodes].filter((node) => !isLocal(node));
  const nodes = [...wanted.childNodes].map((node) => {
    const at = spare.findIndex((old) => identity(old) === identity(node));
    return at < 0 ? node : morphNode(spare.splice(at, 1)[0], node);
  });
  for (const node of spare) node.remove();
  // Moving an element would take its focus away, so the text between elements is what gives way.
  const staying = [...parent.children].filter((child) => !isLocal(child));
  let next = null;
  for (const node of nodes.reverse()) {
    if (node === staying.at(-1)) staying.pop();
    else if (node.parentNode !== parent || node.nextSibling !== next || staying.includes(node)) {
      if (staying.includes(node)) staying.splice(staying.indexOf(node), 1);
      parent.insertBefore(node, next);
    }
    next = node;
  }
}

function morphNode(node, wanted) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return node;
  }
  for (const name of new Set([...node.getAttributeNames(), ...wanted.getAttributeNames()])) {
    if (LEFT_TO_THE_PAGE.has(name) || node.getAttribute(name) === wanted.getAttribute(name)) continue;
    if (wanted.hasAttribute(name)) node.setAttribute(name, wanted.getAttribute(name));
    else node.removeAttribute(name);
  }
  if (!node.hasAttribute("data-own-content")) morphChildren(node, wanted);
  return node;
}
