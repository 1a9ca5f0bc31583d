import { lazy, Suspense } from "react";
import type { TourPanelProps } from "./tour-panel";

const Panel = lazy(() =>
  import("./tour-panel").then(
    ({ TourPanel }) => ({ default: TourPanel }),
    () => ({ default: NotLoaded }),
  ),
);

/** Most visitors to a page take no tour, so its panel is loaded as one starts. */
export function LazyTourPanel(props: TourPanelProps) {
  return (
    <Suspense>
      <Panel {...props} />
    </Suspense>
  );
}

function NotLoaded(_props: TourPanelProps) {
  return (
    <p className="tour not-loaded" role="alert">
      The tour could not be loaded. Check your connection, and reload the page.
    </p>
  );
}
