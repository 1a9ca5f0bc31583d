import type { Script } from "./script";

export const invoice: Script = {
  name: "invoice",
  title: "The urgent invoice",
  colours: { deep: "#0d3b36", bright: "#7fe3c3", paper: "#f2f9f6" },
  screens: [
    {
      id: "start",
      title: "The urgent invoice",
      text: "It is ten to five on a Friday, and a supplier needs paying. It takes about three minutes.",
    },
    {
      id: "signs",
      title: "Three signs to slow down",
      text: "Good spelling proves nothing. Look at what the message wants.",
      points: [
        "Hurry: it must be done today.",
        "Change: new bank details, or a new address.",
        "Silence: there is a reason not to check.",
      ],
    },
    {
      id: "decide",
      title: "“Please use our new account.”",
      text: "The email quotes a real order, and says that deliveries stop unless you pay tonight. What do you do?",
      options: [
        { text: "Reply and ask them to confirm", next: "replied" },
        { text: "Ring the number in the email", next: "rang" },
        { text: "Ring the number in your own records", next: "checked", isBest: true },
      ],
    },
    {
      id: "replied",
      title: "They confirm at once",
      text: "Of course they do. Whoever sent the email is also reading the replies.",
      next: "decide",
    },
    {
      id: "rang",
      title: "A friendly voice says yes",
      text: "The number came from the same person as the bank details, so the call proved nothing.",
      next: "decide",
    },
    {
      id: "checked",
      title: "“We haven't changed banks.”",
      text: "Their mailbox was broken into last week. Your call saves this payment and warns their other customers.",
    },
    {
      id: "sign",
      title: "Question 1 of 3",
      text: "Which is the strongest warning sign?",
      answers: ["Changed bank details", "A spelling mistake", "A PDF attachment"],
      right: 0,
      why: "The fraud cannot work without it.",
    },
    {
      id: "sender",
      title: "Question 2 of 3",
      text: "The sender's address is right. Is the email safe?",
      answers: ["Yes", "No, a real mailbox can be taken over", "Yes, if it quotes an order"],
      right: 1,
      why: "A stolen mailbox comes with real addresses and real orders.",
    },
    {
      id: "paid",
      title: "Question 3 of 3",
      text: "You have already paid. What comes first?",
      answers: ["Delete the email", "Wait until Monday", "Call the bank and report it"],
      right: 2,
      why: "A payment is easiest to stop in its first hours.",
    },
  ],
};
