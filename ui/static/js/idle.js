// Gradio 6 removes its loading screen without stopping that screen's timer, which then asks for every animation frame
// for as long as the page is open. That takes processor time from other pages, and from a local model.
//
// The timer is out of reach, but requests are numbered in order. When something has asked in every frame, and alone for
// longer than any animation lasts, the request just before ours is the timer's, and can be cancelled.
const LONGER_THAN_ANY_ANIMATION = 90; // Frames.

export function stopStrayTimer() {
  let last = requestAnimationFrame(count);
  let alone = 0;
  function count() {
    const request = requestAnimationFrame(count);
    const others = request - last - 1;
    last = request;
    if (others === 0) cancelAnimationFrame(request);
    else if (others === 1 && ++alone === LONGER_THAN_ANY_ANIMATION) cancelAnimationFrame(request - 1);
  }
}
