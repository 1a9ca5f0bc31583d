import type { Script } from "./script";

export const refund: Script = {
  name: "refund",
  title: "The refund call",
  colours: { deep: "#6b2410", bright: "#f6c89f", paper: "#fdf8f1" },
  screens: [
    {
      id: "start",
      title: "The refund call",
      text: "The answer is no. Practise saying so, and keep the customer. It takes about three minutes.",
    },
    {
      id: "moves",
      title: "Three moves",
      text: "A good refusal is short, and it comes in this order.",
      points: [
        "Name the problem in the customer's own words.",
        "Say no once, with the reason.",
        "Offer what you can do today.",
      ],
    },
    {
      id: "decide",
      title: "“I want my money back.”",
      text: "Mr Adeyemi's coffee machine has stopped heating, ten days after the refund period ended. What do you say?",
      options: [
        { text: "“Our policy is thirty days.”", next: "policy" },
        {
          text: "“No hot coffee is a rotten start. I can't refund it now, but I can replace it by Friday.”",
          next: "offer",
          isBest: true,
        },
        { text: "“I'll see what I can do about a refund.”", next: "promise" },
      ],
    },
    {
      id: "policy",
      title: "“Then get me your manager.”",
      text: "It was true, but he heard a rule and no help. The call is about to get much longer.",
      next: "decide",
    },
    {
      id: "promise",
      title: "He rings back on Monday",
      text: "He took your maybe for a yes. Now a colleague has to refuse him, and he feels misled.",
      next: "decide",
    },
    {
      id: "offer",
      title: "“Friday would be fine.”",
      text: "He wanted working coffee more than money. A clear no left room for him to hear the offer.",
    },
    {
      id: "first",
      title: "Question 1 of 3",
      text: "What comes first in a refusal?",
      answers: ["The policy", "The customer's problem", "An apology for the wait"],
      right: 1,
      why: "People listen once they know that you have.",
    },
    {
      id: "clear",
      title: "Question 2 of 3",
      text: "Which of these is a clear no?",
      answers: ["That might be difficult", "Leave it with me", "I can't refund this order"],
      right: 2,
      why: "Anything softer sounds like a maybe.",
    },
    {
      id: "close",
      title: "Question 3 of 3",
      text: "What makes an offer easy to accept?",
      answers: ["A named day", "A long list of options", "A reference number"],
      right: 0,
      why: "A day turns an offer into a plan.",
    },
  ],
};
