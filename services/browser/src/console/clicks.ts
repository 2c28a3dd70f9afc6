/**
 * Makes a double click on any button or link count once. A busy button is not enough: the first
 * click may have moved a list or opened a dialog, and put another button under the pointer.
 */

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;

export function ignoreSecondClicks(): void {
  let last: MouseEvent | undefined;
  // Not every browser counts taps in `detail`.
  const isSecondTap = (event: MouseEvent) =>
    (event as PointerEvent).pointerType === "touch" &&
    !!last &&
    event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP_PIXELS;
  const onclick = (event: MouseEvent) => {
    if (!event.isTrusted) return;
    if (
      (event.detail > 1 || isSecondTap(event)) &&
      (event.target as Element).closest("button, a")
    ) {
      event.preventDefault();
      event.stopPropagation();
    }
    last = event;
  };
  addEventListener("click", onclick, { capture: true });
}
