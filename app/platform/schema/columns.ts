import { integer, text } from "drizzle-orm/sqlite-core";

export const moment = () => integer({ mode: "timestamp_ms" });

export const setToNow = () =>
  moment()
    .notNull()
    .$defaultFn(() => new Date());

export const flag = () => integer({ mode: "boolean" }).notNull().default(false);

export const words = () => text().notNull().default("");

export const names = () => text({ mode: "json" }).$type<string[]>().notNull().default([]);
