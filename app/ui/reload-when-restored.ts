/** Some browsers keep a page alive for Back even when told not to store it, and its link may have closed since. */
export function reloadWhenRestored(): () => void {
  const onShow = ({ persisted }: PageTransitionEvent): void => {
    if (!persisted) return;
    document.body.style.visibility = "hidden";
    location.reload();
  };
  addEventListener("pageshow", onShow);
  return () => removeEventListener("pageshow", onShow);
}
