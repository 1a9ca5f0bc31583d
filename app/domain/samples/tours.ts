import type { Opening } from "../courses/places/snapshot";
import type { SampleCourse } from "../courses/samples";
import type { Stop } from "../projects/tour/views";

interface SampleStop {
  /** The id of one of the course's screens, which opens at that fragment. */
  screen: string;
  /** That screen's heading. */
  heading: string;
  title: string;
  note: string;
}

export const SAMPLE_TOURS: Record<SampleCourse, SampleStop[]> = {
  ladder: [
    {
      screen: "decide",
      heading: "The lorry leaves in six minutes",
      title: "The decision, with the clock running",
      note: "People know the rule, and break it when an order is late. So the practice is the late order. Both wrong answers are ones that feel sensible on the day. Try one.",
    },
    {
      screen: "held",
      heading: "Now two of you are at risk",
      title: "A consequence, not a red cross",
      note: "Asking a colleague to hold the ladder feels like the careful choice. The screen shows what happens to her, and then sends you back to choose again.",
    },
    {
      screen: "check",
      heading: "The ten-second check",
      title: "The only screen that tells",
      note: "Three things, in the order that the eye meets them from the floor up. Everything else from the old slides went into the job aid, or was cut.",
    },
  ],
  refund: [
    {
      screen: "decide",
      heading: "“I want my money back.”",
      title: "Three things that an agent might say",
      note: "No option is rude or silly. One is true but cold, one is kind but vague, and one is a clear no. Choosing between them is the skill.",
    },
    {
      screen: "promise",
      heading: "He rings back on Monday",
      title: "The cost that an agent never sees",
      note: "A soft maybe ends the call pleasantly, so it gets repeated. This branch skips ahead to the colleague who pays for it.",
    },
    {
      screen: "clear",
      heading: "Question 2 of 3",
      title: "Questions about wording",
      note: "Nobody is asked to recite the policy. Each question asks for the sentence that you would say aloud.",
    },
  ],
  invoice: [
    {
      screen: "decide",
      heading: "“Please use our new account.”",
      title: "Every option is a kind of checking",
      note: "Staff already know to check. What they get wrong is how, so that is all that the options differ in. Press Simulate LMS and choose one, to see the statement that it sends.",
    },
    {
      screen: "rang",
      heading: "A friendly voice says yes",
      title: "The mistake that feels like diligence",
      note: "This wrong turn is rewarded for a moment, as it would be in life. One sentence then takes the comfort away.",
    },
    {
      screen: "paid",
      heading: "Question 3 of 3",
      title: "What to do after it has happened",
      note: "People who have been fooled tend to wait, and the first hours matter most. So the course ends on reporting it, without blame.",
    },
  ],
};

export const SAMPLE_STOP_SIZE = { width: 960, height: 540 };

export function sampleStops(course: SampleCourse): Stop[] {
  return SAMPLE_TOURS[course].map(({ screen, heading, title, note }) => ({
    ...{ id: screen, title, note, opens: true },
    picture: { src: `/samples/${course}-${screen}.webp`, ...SAMPLE_STOP_SIZE },
    alt: `The course's screen headed ${heading}`,
  }));
}

export function sampleOpening(course: string, stopId: string): Opening {
  const stop = SAMPLE_TOURS[course as SampleCourse]?.find(({ screen }) => screen === stopId);
  // No screen was measured. At a width of 0 every layout counts as another, and the heading alone is looked for.
  const snapshot = stop && { part: 0, page: `#${stop.screen}`, sight: [stop.heading], width: 0 };
  return { placeId: null, snapshot: snapshot ?? null };
}
