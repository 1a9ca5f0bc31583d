import type { Script } from "./script";

export const ladder: Script = {
  name: "ladder",
  title: "Before you climb",
  colours: { deep: "#12355b", bright: "#ffc53d", paper: "#f4f7fb" },
  screens: [
    {
      id: "start",
      title: "Before you climb",
      text: "One late order, one ladder and one decision. It takes about three minutes.",
    },
    {
      id: "check",
      title: "The ten-second check",
      text: "Look from the floor up, every time that you pick up a ladder.",
      points: [
        "Feet: both there, clean and flat on the floor.",
        "Rails and rungs: nothing bent, cracked or greasy.",
        "Locks: fully open, and clicked into place.",
      ],
    },
    {
      id: "decide",
      title: "The lorry leaves in six minutes",
      text: "The last box is on the top rack. The only ladder in the aisle has lost a rubber foot. What do you do?",
      options: [
        { text: "Wedge cardboard under it", next: "wedged" },
        { text: "Ask Priya to hold it steady", next: "held" },
        { text: "Tag it and fetch another", next: "tagged", isBest: true },
      ],
    },
    {
      id: "wedged",
      title: "The cardboard slides",
      text: "The ladder lurches as you reach. You hang on, but the box hits the floor. Packing is never a repair.",
      next: "decide",
    },
    {
      id: "held",
      title: "Now two of you are at risk",
      text: "Priya cannot stop a ladder with you on it, and she is standing right under the box.",
      next: "decide",
    },
    {
      id: "tagged",
      title: "Ninety seconds well spent",
      text: "The order makes the lorry, and the tag warns the night shift off the broken ladder.",
    },
    {
      id: "contact",
      title: "Question 1 of 3",
      text: "How many points of contact do you keep while climbing?",
      answers: ["Two", "Three", "One, if the load is light"],
      right: 1,
      why: "Two feet and a hand, or two hands and a foot.",
    },
    {
      id: "reach",
      title: "Question 2 of 3",
      text: "The box is just beyond your reach. What next?",
      answers: ["Climb down and move the ladder", "Lean out with one foot on the rack", "Step up to the top cap"],
      right: 0,
      why: "Keep your belt buckle between the rails.",
    },
    {
      id: "fault",
      title: "Question 3 of 3",
      text: "You find a cracked rung. What comes first?",
      answers: ["Mention it at the end of the shift", "Step over that rung", "Tag it and take it out of use"],
      right: 2,
      why: "The next person may not see what you saw.",
    },
  ],
};
