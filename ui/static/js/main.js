// Starts the page, and draws each frame that the server sends.
import * as access from "./access.js";
import { listenForActions } from "./actions.js";
import * as aloud from "./aloud.js";
import * as clock from "./clock.js";
import * as composer from "./composer.js";
import * as fields from "./fields.js";
import { stopStrayTimer } from "./idle.js";
import * as keepsakes from "./keepsakes.js";
import * as lessons from "./lessons.js";
import * as library from "./library.js";
import { connect } from "./link.js";
import { morph } from "./morph.js";
import { clearRefusals, listenForDialogs, showPanel } from "./notices.js";
import * as odds from "./odds.js";
import { enter, forget, knows, listenForPlaces, look, openTable } from "./place.js";
import { tableOf, where } from "./where.js";
import * as shelf from "./shelf.js";
import * as story from "./story.js";
import * as texts from "./texts.js";

const regions = new Map();
let shown = { regions: {}, facts: {} };

export function mount(name, element) {
  regions.set(name, element);
  morph(element, shown.regions[name] ?? "");
}

export function start({ server, showStory }) {
  window.narrator = { story: story.messages, send: () => composer.send() };
  story.start(showStory);
  for (const listen of [listenForPlaces, listenForActions, listenForDialogs]) listen();
  for (const part of [access, aloud, composer, fields, keepsakes, lessons, library, odds, shelf, texts]) part.listen();
  connect(server, draw);
  stopStrayTimer();
}

function draw(frame) {
  const { facts } = frame;
  const before = shown;
  // Someone who has joined already goes back to their seat by an invitation, even one that has been revoked.
  const invitedTo = where.invitation && [facts.table, tableOf(where.invitation)].find(knows);
  if (invitedTo && ["join", "lost"].includes(frame.view)) return openTable(invitedTo, { replace: true });
  if (facts.sequel && before.facts.sequel === null && before.token === frame.token) return enter(facts.sequel);
  if (frame.view === "lost" && facts.revoked) forget(frame.token);
  shown = frame;

  const app = document.getElementById("app");
  if (frame.view !== before.view) app.dataset.view = frame.view;
  delete app.dataset.covering;
  for (const tab of app.querySelectorAll(".host-tab")) tab.classList.toggle("shown", tab.id === `tab-${facts.tab}`);
  for (const [name, element] of regions) {
    if (frame.regions[name] !== before.regions[name]) morph(element, frame.regions[name] ?? "");
  }
  if (frame.view !== before.view) document.getElementById("page").scrollTo(0, 0);
  const afresh = frame.token !== before.token || facts.seat !== before.facts.seat;
  const undone = !afresh && facts.undos !== before.facts.undos; // A message's id may have passed to another.
  if (undone && /-\d+$/.test(where.panel)) look({ panel: "" });
  story.show(frame.story, { afresh: afresh || undone });
  if (facts.seat !== before.facts.seat) clearRefusals(); // A shared device has been passed on.
  showPanel();
  lessons.show(facts);
  composer.show(frame);
  fields.show();
  library.show();
  clock.set(frame.now, facts.speed);
  const title = [facts.mine && "Your turn", facts.title, "Narrator"].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
  aloud.show(facts.recital, { afresh: afresh || undone });
  access.announce(facts.told, { afresh, turn: facts.mine && !before.facts.mine });
}
