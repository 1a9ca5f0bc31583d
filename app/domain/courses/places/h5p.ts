/** A Course Presentation's slide, as its content file has it and as its player keeps it. */
export interface H5pSlide {
  elements?: { action?: { subContentId?: string } }[];
}

/** A slide has no id of its own, so it takes that of the first thing on it. Copied slides can share those. */
export function slideIds(slides: (H5pSlide | null)[]): string[] {
  const taken = new Set<string>();
  return slides.map((slide, index) => {
    const ids = Array.isArray(slide?.elements) ? slide.elements.map((element) => element?.action?.subContentId) : [];
    const id = ids.find((one) => one && typeof one === "string" && !taken.has(one)) ?? `slide-${index + 1}`;
    taken.add(id);
    return id;
  });
}
