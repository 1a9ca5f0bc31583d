export interface EntryField {
  label: string;
  max: number;
  isRequired?: boolean;
  control?: "text" | "paragraphs" | "address";
  hint?: string;
}

/** The lists that an About page can have, and the fields of each one's entries. */
export const ABOUT_LISTS = {
  experience: {
    heading: "Experience",
    noun: "a role",
    fields: {
      role: { label: "Role", max: 120, isRequired: true },
      organisation: { label: "Organisation", max: 120 },
      period: { label: "When", max: 60, hint: "Such as “2021 to now”." },
      description: { label: "What you did", max: 1000, control: "paragraphs" },
    },
  },
  certificates: {
    heading: "Certificates",
    noun: "a certificate",
    fields: {
      name: { label: "Certificate", max: 160, isRequired: true },
      issuer: { label: "Issued by", max: 120 },
      year: { label: "Year", max: 40 },
      url: { label: "Link to it", max: 2000, control: "address" },
    },
  },
  services: {
    heading: "Services",
    noun: "a service",
    fields: {
      name: { label: "Service", max: 120, isRequired: true },
      description: { label: "What a client gets", max: 1000, control: "paragraphs" },
    },
  },
  testimonials: {
    heading: "Testimonials",
    noun: "a testimonial",
    fields: {
      quote: { label: "Their words", max: 1000, isRequired: true, control: "paragraphs" },
      name: { label: "Their name", max: 100, isRequired: true, hint: "Ask before you publish it." },
      role: { label: "Their role and organisation", max: 160 },
    },
  },
} satisfies Record<string, { heading: string; noun: string; fields: Record<string, EntryField> }>;

export type AboutList = keyof typeof ABOUT_LISTS;

export const ABOUT_LIST_NAMES = Object.keys(ABOUT_LISTS) as AboutList[];
export const MAX_ENTRIES = 20;

export type Entry = Record<string, string>;

export interface About {
  /** Sanitised HTML. */
  html: string;
  /** Every list, in the member's order. */
  order: AboutList[];
  entries: Record<AboutList, Entry[]>;
}

export const NO_ABOUT: About = {
  html: "",
  order: ABOUT_LIST_NAMES,
  entries: { experience: [], certificates: [], services: [], testimonials: [] },
};

export function fieldsOfList(list: AboutList): [name: string, field: EntryField][] {
  return Object.entries(ABOUT_LISTS[list].fields);
}
