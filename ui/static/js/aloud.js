// Reads the story aloud as it is told. Only voices on this device are used: the others send the text to their maker.
import { on } from "./events.js";
import { refuse } from "./notices.js";

const KEPT = "narrator.aloud";
const SILENCERS = ["stop_reply", "hurry", "x_card", "strike", "fade_to_black"].map((action) => `[data-do=${action}]`);
const PITCHES = [1, 0.8, 1.2, 0.65, 1.35]; // For when there are more speakers than voices.
const NOVELTIES = /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/; // Apple's.

let heard = new Map(); // For each passage, the text that has been dealt with, and whether the rest is to be left unread.
let latest = { passages: [] };
let speakers = [""]; // The narrator has the first voice.
let queue = [];
let speaking = null;

const isOn = () => localStorage.getItem(KEPT) === "on";
const onDevice = () => window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];

export function show(recital = { passages: [] }, { afresh }) {
  latest = recital;
  for (const box of document.querySelectorAll("[data-aloud]")) box.checked = isOn();
  if (afresh) [speakers, heard] = [[""], new Map()];
  if (afresh || recital.hushed || queue.some(isWithdrawn) || (speaking && isWithdrawn(speaking))) silence();
  for (const passage of recital.passages) {
    const before = heard.get(passage.key) ?? { text: "" };
    // What was there on arrival is not news, but what is still to be told is.
    if (isOn() && !afresh && !before.muted && !passage.cut && passage.text.startsWith(before.text)) {
      enqueue(passage, passage.text.slice(before.text.length));
    }
    heard.set(passage.key, { text: passage.text, muted: before.muted });
  }
  speakNext();
}

// Stopped, struck, retold or undone, by anyone at the table.
function isWithdrawn({ key, text }) {
  return !latest.passages.some((passage) => passage.key === key && !passage.cut && passage.text.includes(text));
}

function enqueue({ key, speaker }, text) {
  if (!speakers.includes(speaker)) speakers.push(speaker);
  const sentences = [...new Intl.Segmenter(undefined, { granularity: "sentence" }).segment(text)];
  queue.push(...sentences.map(({ segment }) => ({ key, speaker, text: segment.trim() })).filter((each) => each.text));
}

function voices() {
  const language = (latest.language || "English").toLowerCase();
  const speaksIt = ({ lang }) => {
    const [code] = /^[a-z]{2,3}/i.exec(lang) ?? ["und"];
    return ["en", code].some((locale) => language.includes(new Intl.DisplayNames(locale, { type: "language" }).of(code).toLowerCase()));
  };
  const plain = onDevice().filter((voice) => !NOVELTIES.test(voice.name));
  const fluent = plain.filter(speaksIt);
  return (fluent.length ? fluent : plain).sort((one, other) => other.default - one.default);
}

function speakNext() {
  if (!speaking && queue.length) {
    const cast = voices();
    if (cast.length) speak(queue.shift(), cast);
    else queue = [];
  }
  document.getElementById("app").toggleAttribute("data-speaking", Boolean(speaking));
}

function speak(sentence, cast) {
  const place = speakers.indexOf(sentence.speaker);
  const [voice, pitch] = [cast[place % cast.length], PITCHES[Math.floor(place / cast.length) % PITCHES.length]];
  const utterance = Object.assign(new SpeechSynthesisUtterance(sentence.text), { voice, pitch, lang: voice.lang });
  speaking = { ...sentence, utterance };
  utterance.onend = utterance.onerror = () => {
    if (speaking?.utterance !== utterance) return;
    speaking = null;
    speakNext();
  };
  speechSynthesis.speak(utterance);
}

// More of a passage may be on its way already, and that is not read either.
export function silence() {
  for (const passage of heard.values()) passage.muted = Boolean(passage.text);
  if (speaking) speechSynthesis.cancel();
  [queue, speaking] = [[], null];
  speakNext();
}

function toggle(box) {
  if (box.checked && !voices().length) {
    box.checked = false;
    refuse("This browser has no voice on the device to read with. Add one in the system's speech settings.");
  }
  localStorage.setItem(KEPT, box.checked ? "on" : "off");
  silence();
  if (!box.checked) return;
  const last = latest.passages.findLast((passage) => passage.text);
  // Beginning with the latest passage shows that it works, and iOS speaks only if the first words follow a press.
  for (const passage of heard.values()) passage.muted = false;
  if (last && !last.cut) enqueue(last, last.text);
  speakNext();
}

export function listen() {
  onDevice(); // Chromium begins to load its voices when they are first asked for.
  on("change", "[data-aloud]", toggle);
  on("click", `[data-silence], ${SILENCERS}`, silence);
  addEventListener("pagehide", silence);
}
