// The line to the server: one waiting request for the next frame, asked again whatever becomes of it.
import { where } from "./where.js";

const PATIENCE = 8000; // The server answers within three seconds, even if nothing has changed.
const ACT_PATIENCE = 30000;
const QUICK = ["send_line", "make_move", "x_card", "strike", "fade_to_black"]; // These wait for no model, so silence means a lost request.
const RETRY = 700;
const UNREACHABLE = { refusal: "The table cannot be reached just now. Nothing you typed is lost: try again in a moment.", lost: true };

export const newId = () => Math.random().toString(36).slice(2);

const page = newId();
const unanswered = new Map(); // The id of each request whose reply was lost, so that it counts once if it is made again.
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
let server, draw;
let watch = 0;
let html = new Map();

export function connect(functions, onFrame) {
  [server, draw] = [functions, onFrame];
  addEventListener("online", refresh);
  document.addEventListener("resume", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  refresh();
}

export async function refresh() {
  const mine = ++watch;
  let version = "";
  for (let failures = 0; mine === watch; ) {
    const asked = { where: { ...where }, page, version, have: [...html.keys()] };
    const frame = await Promise.race([server.watch(asked).catch(() => null), pause(PATIENCE)]);
    if (mine !== watch) return;
    failures = frame?.version ? 0 : failures + 1;
    document.getElementById("app").toggleAttribute("data-adrift", failures > 1);
    version = frame?.version ?? "";
    if (failures) await pause(RETRY);
    // Drawn apart from this loop, so that a fault in one frame does not stop the next from coming.
    else queueMicrotask(draw.bind(null, { ...unpack(frame), token: asked.where.token }));
  }
}

function unpack(frame) {
  const digests = [...Object.values(frame.regions), ...frame.story];
  html = new Map(digests.map((digest) => [digest, frame.html[digest] ?? html.get(digest)]));
  const regions = Object.entries(frame.regions).map(([name, digest]) => [name, html.get(digest)]);
  return { ...frame, regions: Object.fromEntries(regions), story: frame.story.map((digest) => html.get(digest)) };
}

export async function act(action, args = {}, id = null) {
  if (action === "sign_in") return signIn(args);
  // Letting others in turns the passcode on, so this browser signs in first, while it needs none.
  if (action === "invite") await signIn({});
  const request = JSON.stringify([where.token, action, args]);
  id ??= unanswered.get(request) ?? newId();
  const coming = server.act({ where, do: action, id, args }).catch(() => null);
  const reply = await (QUICK.includes(action) ? Promise.race([coming, pause(ACT_PATIENCE)]) : coming);
  if (reply) unanswered.clear(); // Whatever is asked for after this is asked anew.
  else unanswered.set(request, id);
  return reply ?? UNREACHABLE;
}

const signIn = (args) => post("sign-in", JSON.stringify(args), "application/json");

export function post(path, body, type) {
  return fetch(path, { method: "POST", headers: { "Content-Type": type }, body })
    .then((response) => response.json())
    .catch(() => UNREACHABLE);
}
