import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { prepared } from "~/platform/database.server";
import { foldText } from "./folding";

const defineFoldText = prepared(({ $client }) =>
  $client.function("fold_text", { deterministic: true }, (text: unknown) => foldText(String(text))),
);

/** What to order a name or a title by, so that Émile comes between Dana and Femi. ASCII is spared the call into JavaScript. */
export function alphabetical(text: SQLWrapper): SQL {
  defineFoldText();
  return sql`iif(length(${text}) = octet_length(${text}), lower(${text}), fold_text(${text}))`;
}
