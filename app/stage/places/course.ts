import type { Place } from "~/domain/courses/places/place";
import { ROOT } from "../address";
import type { CourseWindow } from "../course-window/patching";
import { windowsOf } from "../drawn";
import type { Lms } from "../lms";
import { partOf } from "../plan";
import type { Adapter } from "./adapters/adapter";
import { adapterFor } from "./adapters/index";
import { attempt } from "./attempt";

/** The playing course, as seen through its tool's adapter. */
export class Course {
  constructor(
    readonly lms: Lms,
    readonly adapter: Adapter | undefined,
  ) {}

  static async of(lms: Lms): Promise<Course> {
    return new Course(lms, await adapterFor(lms.plan).catch(() => undefined));
  }

  /** Those of this origin, outermost first. */
  windows(): CourseWindow[] {
    return windowsOf(this.lms.page());
  }

  /** The window that holds the tool's player, with the place that it shows. */
  player(): { view: CourseWindow; place: Place } | undefined {
    for (const view of this.windows()) {
      const place = attempt(() => this.adapter?.current(view));
      if (place) return { view, place: { id: String(place.id), title: String(place.title ?? "") } };
    }
    return undefined;
  }

  /** A package of several parts has those as its places, whatever made it. */
  place(): Place | undefined {
    const { plan } = this.lms;
    if (plan.parts.length === 1) return this.player()?.place;
    const { placeId, title } = partOf(plan, this.part());
    return { id: placeId, title };
  }

  /** The part that is showing. A link in one part may have led to another's page without the LMS being told. */
  part(): number {
    const { plan, current } = this.lms;
    const path = this.lms.page()?.location.pathname;
    const showing = plan.parts.flatMap(({ url }, index) => (new URL(url, ROOT).pathname === path ? [index] : []));
    return showing.length === 1 ? (showing[0] ?? current) : current;
  }

  /** The content host has answered with a page of its own in place of the course's. */
  isMissing(): boolean {
    return this.lms.page()?.documentElement?.dataset.problem !== undefined;
  }
}
