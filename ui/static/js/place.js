// Going to another place. Links carry their secrets after the #, which a browser sends to nobody; a token is then kept
// in the browser's storage, and the address names only the table.
import { on } from "./events.js";
import { refresh } from "./link.js";
import { tableOf, where } from "./where.js";

const FRESH_LOOK = { seat: null, passing_to: null, mode: "play", aim: null, start: null, panel: "", wanted: {} };

export const knows = (table) => localStorage.getItem(`narrator.token.${table}`);

export function look(changes) {
  Object.assign(where, changes);
  refresh();
}

export function enter(token, { replace = Boolean(where.invitation) } = {}) {
  localStorage.setItem(`narrator.token.${tableOf(token)}`, token);
  openTable(tableOf(token), { replace });
}

export function openTable(table, { replace }) {
  localStorage.setItem("narrator.last", table);
  if (replace) location.replace(`#table=${table}`);
  else location.hash = `table=${table}`;
}

// A token that has been revoked must not stand between its owner and a new invitation.
export function forget(token) {
  if (knows(tableOf(token)) === token) localStorage.removeItem(`narrator.token.${tableOf(token)}`);
}

function readAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const get = (name) => (address.get(name) ?? "").slice(0, 100);
  if (get("seat")) enter(get("seat"), { replace: true });
  const table = get("table") || get("next") || tableOf(get("seat"));
  Object.assign(where, FRESH_LOOK, {
    token: table && (knows(table) ?? table),
    invitation: get("join"),
    tab: get("tab"),
    left: false,
    choosing_next: address.has("next"),
  });
  document.getElementById("app").classList.remove("side-shown");
}

export function listenForPlaces() {
  readAddress();
  addEventListener("hashchange", () => {
    readAddress();
    refresh();
  });
  on("click", "[data-enter]", (button) => enter(button.dataset.enter));
  on("click", "[data-choose-next]", () => (location.hash = `next=${tableOf(where.token)}`));
  on("click", "[data-uncover]", (button) => look({ ...FRESH_LOOK, seat: button.dataset.uncover }));
  on("click", "[data-pass]", (button) => {
    document.getElementById("app").dataset.covering = ""; // At once, however slow the network is.
    look({ ...FRESH_LOOK, passing_to: button.dataset.pass });
  });
  on("click", "[data-toggle-side]", () => {
    const shown = document.getElementById("app").classList.toggle("side-shown");
    document.querySelector(`${shown ? "#side" : "#bar"} [data-toggle-side]`).focus();
  });
}
