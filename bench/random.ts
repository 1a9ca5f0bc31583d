/** The same numbers on every run, from 0 up to 1. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

export function oneOf<Item>(random: () => number, items: Item[]): Item {
  return items[Math.floor(random() * items.length)] as Item;
}

export const COMMONEST_WORD = "training";

const COMMON =
  `${COMMONEST_WORD} the for learning course new safety customer design scenario onboarding managers compliance sales with skills data
  leadership practice staff module guide workshop service health product team branching assessment video feedback instructional`.split(
    /\s+/,
  );
const SYLLABLES = "ba co de fi gu ha je ki lo mu na pe qui ro su ta ve wi xo za bran clen dor sten tri mar".split(" ");

const spell = seeded(1);
const RARE = Array.from({ length: 20_000 }, () =>
  Array.from({ length: 2 + Math.floor(spell() * 3) }, () => oneOf(spell, SYLLABLES)).join(""),
);
const WORDS = [...COMMON, ...RARE];

/** Each word is about as frequent as its rank is low, as in real text. */
export function words(random: () => number, count: number): string {
  return Array.from({ length: count }, () => WORDS[Math.floor(WORDS.length ** random()) - 1]).join(" ");
}
