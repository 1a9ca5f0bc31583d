import { type Numeral, readNumeral } from "./numerals";

/** Something that a member typed, such as “$50k a year” or “1 h 30 min”. */
export interface Amount extends Numeral {
  /** `value` is multiplied out, and a time is in seconds. This is what one of the typed number stood for. */
  scale: number;
  kind: "money" | "time" | "percent" | "count";
  /** The same for amounts of the same thing, and empty for a bare number. */
  unit: string;
  /** As `unit`, for the “year” of “a year”. */
  per: string;
  outOf: number;
  /** The text around the number: “$”, “k”, “ CAD” and “ a year”. */
  written: { prefix: string; scale: string; suffix: string; per: string };
}

const CURRENCY =
  /^([a-z]{0,2}\p{Sc}|usd|eur|gbp|cad|aud|nzd|chf|[sdn][eko]k|pln|inr|brl|zar|jpy|kr\.?|zł|rs\.?|euros?|dollars?)$/u;
const SYNONYMS: [RegExp, string][] = [
  [/^(usd|dollars?)$/, "$"],
  [/^(eur|euros?)$/, "€"],
  [/^gbp$/, "£"],
  [/^per ?cent$/, "%"],
  [/^(yr|annum|annually|yearly)$/, "year"],
  [/^(mo|monthly)$/, "month"],
  [/^(wk|weekly)$/, "week"],
];
const PER = /\s*(?:\/\s*|\s(?:an?|per(?! cent)|each|every)\s|\s(?=(?:annual|year|month|week|dai)ly$))([\p{L} ]+)$/iu;
const SCALES: [RegExp, number][] = [
  [/^ ?(k|thousand)\b/i, 1e3],
  [/^ ?(mm?|mio\b\.?|million)(?![a-z])/i, 1e6],
  [/^ ?(bn?|billion)\b/i, 1e9],
];
/** Days and weeks are left out, since a day of training is not 24 hours. */
const SECONDS: [RegExp, number][] = [
  [/^(h|hrs?|hours?)\.?$/, 3600],
  [/^(mins?|minutes?)\.?$/, 60],
  [/^(s|secs?|seconds?)\.?$/, 1],
];
/** What is counted is a word or two. Words that make the number inexact are not among them. */
const NOUN = /^(?!.*\b(or|and|plus|more|less|fewer|half|max|approx|ish|x)\b)(\p{L}+([ -]\p{L}+)?)?$/u;

/** Nothing, unless the whole text is understood: “about 4 hours” and “3–4 hours” are not amounts. */
export function readAmount(typed: string): Amount | undefined {
  const text = typed.normalize("NFKC").replace(/\s+/g, " ").trim();
  const [perText = "", period = ""] = PER.exec(text) ?? [];
  const [, prefix = "", digits = "", outOf = "", rest = ""] =
    /^(\D*)(\d(?:[\d.,'’ ]*\d)?)(?: ?(?:\/|of|out of) ?(\d+))?(.*)$/.exec(
      text.slice(0, text.length - perText.length),
    ) ?? [];
  const [pattern = "", factor = 1] = SCALES.find(([one]) => one.test(rest)) ?? [];
  const [before, afterScale] = [keyOf(prefix), keyOf(rest.replace(pattern, ""))];
  const isMoney = CURRENCY.test(before || afterScale);
  // Without a currency, “m” could be minutes, metres or millions.
  const scale = isMoney || !/^ ?(mm?|b)\b/i.test(rest) ? factor : 1;
  const suffix = scale > 1 ? rest.replace(pattern, "") : rest;
  const after = keyOf(suffix);
  // “50.000 €” is thousands, but “$3.499” may be a price, and “1,250 Mio.” a fraction.
  const isEnglish = /^[$£]$/.test(before);
  const numeral = readNumeral(digits, isEnglish ? "," : scale > 1 ? "" : isMoney ? ".," : ",");
  if (!numeral || (before && !isMoney)) return undefined;

  const amount: Amount = {
    ...numeral,
    value: numeral.value * scale,
    scale,
    kind: isMoney ? "money" : after === "%" ? "percent" : "count",
    unit: `${outOf}${before === after ? "" : before}${after.replace(/(?<=..)s\b/g, "")}`,
    per: keyOf(period),
    outOf: after === "%" ? 100 : Number(outOf),
    written: { prefix, scale: rest.slice(0, rest.length - suffix.length), suffix, per: perText },
  };
  const time = readTime(numeral.value, after);
  if (time) return isMoney || outOf || scale > 1 ? undefined : { ...amount, ...time, kind: "time", unit: "time" };
  return after === "%" || (isMoney ? !after || CURRENCY.test(after) : NOUN.test(after)) ? amount : undefined;
}

/** Both amounts, if they can be set side by side. Their units may still differ. */
export function readPair(before: string, after: string): [Amount, Amount] | undefined {
  const hasTime = [before, after].some((text) => readAmount(text)?.kind === "time");
  const [from, to] = [before, after].map((text) => readAmount(hasTime ? text.replace(/(\d ?)m\b/i, "$1min") : text));
  if (!from || !to) return undefined;
  // Beside “0,5”, the comma of “1,250” may be no thousands mark.
  const isMixed = (from.group && from.group === to.point) || (to.group && to.group === from.point);
  return isMixed ? undefined : [from, to];
}

/** `words` follow the first number: “hours”, “h 30 min” or “h30”. */
function readTime(count: number, words: string): Pick<Amount, "value" | "scale"> | undefined {
  const [, first = "", more = "", second = ""] = /^([a-z.]+)(?:,? ?(?:and )?(\d\d?) ?([a-z.]*))?$/.exec(words) ?? [];
  const [scale, smaller] = [first, second.replace(/^m?$/, "min")].map(
    (word) => SECONDS.find(([pattern]) => pattern.test(word))?.[1],
  );
  return scale && smaller && (!more || smaller < scale)
    ? { value: count * scale + Number(more) * smaller, scale }
    : undefined;
}

function keyOf(words: string): string {
  const key = words.trim().toLowerCase();
  return SYNONYMS.find(([pattern]) => pattern.test(key))?.[1] ?? key;
}
