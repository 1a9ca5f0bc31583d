import { integer } from "drizzle-orm/sqlite-core";

export const moment = () => integer({ mode: "timestamp_ms" });

export const setToNow = () =>
  moment()
    .notNull()
    .$defaultFn(() => new Date());

export const flag = () => integer({ mode: "boolean" }).notNull().default(false);
