import { z } from "zod";

export interface Paged<Item> {
  data: Item[];
  total: number;
  page: number;
  limit: number;
  totalPages: number;
}

export interface PageRequest {
  page: number;
  limit: number;
  /** What a page past the end gives. Screens show the last page, which is the default. */
  pastEnd?: "last" | "empty";
}

export const MAX_PER_PAGE = 100;

/** The JSON API's paging. A script may read pages until one is empty. */
export function pageFields(defaultLimit: number) {
  const whole = (name: string) => {
    const message = `${name} must be a whole number, 1 or more.`;
    return z.coerce.number(message).int(message).min(1, message);
  };
  return {
    page: whole("page").default(1),
    limit: whole("limit")
      .transform((limit) => Math.min(limit, MAX_PER_PAGE))
      .default(defaultLimit),
    pastEnd: z.literal("empty").catch("empty"),
  };
}

export function paged<Item>(
  { page: asked, limit, pastEnd }: PageRequest,
  total: number,
  read: (limit: number, offset: number) => Item[],
): Paged<Item> {
  const page = pastEnd === "empty" ? asked : nearestPage(asked, total, limit);
  const offset = (page - 1) * limit;
  return { data: offset < total ? read(limit, offset) : [], total, page, limit, totalPages: Math.ceil(total / limit) };
}

export function nearestPage(asked: number, total: number, limit: number): number {
  return Math.max(1, Math.min(asked, Math.ceil(total / limit)));
}

export function pageOfOne<Item>(item: Item | undefined): Paged<Item> {
  return paged({ page: 1, limit: 1 }, item ? 1 : 0, () => (item ? [item] : []));
}
