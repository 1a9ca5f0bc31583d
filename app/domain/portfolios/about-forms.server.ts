import { z } from "zod";
import { line, paragraphs, requiredLine, textOf, webAddress } from "../fields";
import { shortRichText } from "../writing/field.server";
import { ABOUT_LIST_NAMES, ABOUT_LISTS, type AboutList, type Entry, fieldsOfList, MAX_ENTRIES } from "./about";

export function entryForm(list: AboutList): z.ZodType<Entry> {
  const rules = fieldsOfList(list).map(([name, { label, max, isRequired, control }]) => {
    if (control === "address") return [name, webAddress(label)];
    if (control !== "paragraphs") return [name, (isRequired ? requiredLine : line)(label, max)];
    return [name, paragraphs(label, max).refine((text) => text || !isRequired, `${label} must be given.`)];
  });
  return z.object(Object.fromEntries(rules), `Each entry of ${list} must be an object.`) as z.ZodType<Entry>;
}

function entryList(list: AboutList) {
  const tooMany = `${ABOUT_LISTS[list].heading} can have ${MAX_ENTRIES} entries.`;
  return z.preprocess(
    (given) => given ?? [],
    z
      .array(z.unknown(), `${list} must be a list.`)
      .max(MAX_ENTRIES, tooMany)
      .pipe(z.array(entryForm(list))),
  );
}

/** A list that the order leaves out follows the rest. */
const aboutOrder = z
  .preprocess((given) => [given ?? []].flat().map(textOf), z.array(z.string()))
  .refine(
    (names) => names.every((name) => Object.hasOwn(ABOUT_LISTS, name)),
    `about_order can name only ${ABOUT_LIST_NAMES.join(", ")}.`,
  )
  .transform((names) => [...new Set([...names, ...ABOUT_LIST_NAMES])] as AboutList[]);

export const ABOUT_FIELDS = {
  about_html: shortRichText("About"),
  about_order: aboutOrder,
  experience: entryList("experience"),
  certificates: entryList("certificates"),
  services: entryList("services"),
  testimonials: entryList("testimonials"),
};

export type AboutChanges = Partial<z.output<z.ZodObject<typeof ABOUT_FIELDS>>>;
