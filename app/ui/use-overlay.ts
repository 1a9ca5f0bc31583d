import { type RefObject, useEffect } from "react";

/** Android's Back gesture and the Escape key, in the browsers that have it. */
declare const CloseWatcher: (new () => { onclose: () => void; destroy(): void }) | undefined;

/** Makes an element modal where it stands. A frame that was moved into a dialog would load again. */
export function useOverlay(element: RefObject<HTMLElement>, isOpen: boolean, close: () => void): void {
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is set up once for each opening
  useEffect(() => {
    if (!isOpen) return;
    const others: Element[] = [];
    for (let inner = element.current; inner?.parentElement; inner = inner.parentElement)
      others.push(...[...inner.parentElement.children].filter((one) => one !== inner && !one.hasAttribute("inert")));
    for (const other of others) other.toggleAttribute("inert", true);
    const watcher =
      typeof CloseWatcher === "function" ? Object.assign(new CloseWatcher(), { onclose: close }) : undefined;
    return () => {
      watcher?.destroy();
      for (const other of others) other.removeAttribute("inert");
    };
  }, [isOpen]);
}
