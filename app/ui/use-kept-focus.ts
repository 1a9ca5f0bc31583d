import { useLocation } from "@remix-run/react";
import { useEffect, useRef } from "react";

/**
 * When a list changes and takes the focused control with it, this hands the focus on: to the control whose id is in the
 * nearest `data-returns-to`, or else to its row, a neighbouring row, or the page's heading.
 */
export function useKeptFocus(): void {
  const { key, pathname } = useLocation();
  const last = useRef<{ pathname: string; id?: string; rows: (Element | null | undefined)[] }>();

  useEffect(() => {
    function remember({ target }: FocusEvent): void {
      const control = target as HTMLElement;
      const row = control.closest?.(".rows > li");
      const id = control.closest?.<HTMLElement>("[data-returns-to]")?.dataset.returnsTo;
      const rows = [row, row?.nextElementSibling, row?.previousElementSibling];
      last.current = row || id ? { pathname, id: id ?? control.id, rows } : undefined;
    }
    document.addEventListener("focusin", remember);
    return () => document.removeEventListener("focusin", remember);
  }, [pathname]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each navigation may have removed the control
  useEffect(() => {
    if (last.current?.pathname !== pathname || document.activeElement !== document.body) return;
    const { id = "", rows } = last.current;
    const heir =
      document.getElementById(id) ??
      rows.find((row) => row?.isConnected)?.querySelector<HTMLElement>("a, button") ??
      document.querySelector("h1");
    if (!heir) return;
    if (heir.tabIndex < 0) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }, [key, pathname]);
}
