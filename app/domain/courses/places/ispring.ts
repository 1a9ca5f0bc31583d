/** An entry of the list that an iSpring page hands its player. */
export interface ISpringSlide {
  /** PowerPoint's id for it. */
  I?: string;
  /** Its title. */
  t?: string;
}

export function slideId(slide: ISpringSlide | null | undefined, index: number): string {
  return slide?.I ? String(slide.I) : `slide-${index + 1}`;
}
