// Countdowns tick here, from the table clock's last reading and its speed.
let reading = { now: 0, speed: 0, at: 0 };

export function set(now, speed = 0) {
  reading = { now, speed, at: performance.now() };
  tick();
}

function tick() {
  const now = reading.now + ((performance.now() - reading.at) / 1000) * reading.speed;
  for (const countdown of document.querySelectorAll("[data-until]")) {
    const left = Math.max(0, Math.ceil(countdown.dataset.until - now));
    const [hours, minutes, seconds] = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
    const padded = (number) => String(number).padStart(2, "0");
    countdown.textContent = `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds)}`;
  }
}

setInterval(tick, 250);
