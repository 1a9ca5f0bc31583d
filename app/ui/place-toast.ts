const STEP = 8;
const MARGIN = 16;

/**
 * Puts a toast at the lowest place in the window, right or left, where it covers no control. It then scrolls with the
 * page, so none can slide under it.
 */
export function placeToast(toast: HTMLElement): void {
  const { offsetWidth: width, offsetHeight: height } = toast;
  const controls = [...document.querySelectorAll("button, .button, .chip, input, select, textarea, nav a")].map(
    (control) => control.getBoundingClientRect(),
  );
  const lefts = [document.documentElement.clientWidth - width - MARGIN, MARGIN];
  let best = { top: 0, left: 0, covered: Infinity };
  for (let top = innerHeight - height - MARGIN; top >= 0 && best.covered > 0; top -= STEP) {
    for (const left of lefts) {
      const covered = controls.filter(
        (box) => box.bottom > top && box.top < top + height && box.right > left && box.left < left + width,
      ).length;
      if (covered < best.covered) best = { top, left, covered };
    }
  }
  toast.style.inset = `${best.top + scrollY}px auto auto ${best.left + scrollX}px`;
}
