// Starts the page, and draws each frame that the server sends.
import { listenForActions } from "./actions.js";
import * as clock from "./clock.js";
import * as composer from "./composer.js";
import * as fields from "./fields.js";
import * as library from "./library.js";
import { connect } from "./link.js";
import { morph } from "./morph.js";
import { announce, clearRefusals, listenForDialogs } from "./notices.js";
import { enter, forget, knows, listenForPlaces, openTable } from "./place.js";
import * as story from "./story.js";

const regions = new Map();
let shown = { regions: {}, facts: {} };

export function mount(name, element) {
  regions.set(name, element);
  morph(element, shown.regions[name] ?? "");
}

export function start({ server, showStory }) {
  window.narrator = { story: story.messages, send: () => composer.send() };
  story.start(showStory);
  for (const listen of [listenForPlaces, listenForActions, listenForDialogs, composer.listen, fields.listen, library.listen]) {
    listen();
  }
  connect(server, draw);
}

function draw(frame) {
  const { facts } = frame;
  const before = shown;
  if (frame.view === "join" && knows(facts.table)) return openTable(facts.table, { replace: true });
  if (facts.sequel && before.facts.sequel === null && before.token === frame.token) return enter(facts.sequel);
  if (frame.view === "lost" && facts.revoked) forget(frame.token);
  shown = frame;

  const app = document.getElementById("app");
  app.dataset.view = frame.view;
  delete app.dataset.covering;
  for (const tab of app.querySelectorAll(".host-tab")) tab.classList.toggle("shown", tab.id === `tab-${facts.tab}`);
  for (const [name, element] of regions) {
    if (frame.regions[name] !== before.regions[name]) morph(element, frame.regions[name] ?? "");
  }
  if (frame.view !== before.view) document.getElementById("page").scrollTo(0, 0);
  story.show(frame.story, { afresh: frame.token !== before.token || facts.seat !== before.facts.seat });
  if (facts.seat !== before.facts.seat) {
    // A shared device has been passed on.
    clearRefusals();
    announce("");
  }
  composer.show(frame);
  fields.show();
  library.show();
  clock.set(frame.now, facts.speed);
  document.title = [facts.mine && "Your turn", facts.title, "Narrator"].filter(Boolean).join(" · ");
  if (facts.told && before.view === "table" && facts.told[0] > (before.facts.told?.[0] ?? 0)) announce(facts.told[1]);
}
