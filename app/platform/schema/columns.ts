import { integer, text } from "drizzle-orm/sqlite-core";

export const timestamp = () => integer({ mode: "timestamp_ms" });

export const timestampNow = () =>
  timestamp()
    .notNull()
    .$defaultFn(() => new Date());

export const boolean = () => integer({ mode: "boolean" }).notNull().default(false);

export const string = () => text().notNull().default("");

export const stringList = () => text({ mode: "json" }).$type<string[]>().notNull().default([]);
