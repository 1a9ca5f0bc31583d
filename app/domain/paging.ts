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
}

export const MAX_PER_PAGE = 100;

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
  };
}

export function paged<Item>(
  { page, limit }: PageRequest,
  total: number,
  read: (limit: number, offset: number) => Item[],
): Paged<Item> {
  const offset = (page - 1) * limit;
  return { data: offset < total ? read(limit, offset) : [], total, page, limit, totalPages: Math.ceil(total / limit) };
}

export function pageOfOne<Item>(item: Item | undefined): Paged<Item> {
  return paged({ page: 1, limit: 1 }, item ? 1 : 0, () => (item ? [item] : []));
}
