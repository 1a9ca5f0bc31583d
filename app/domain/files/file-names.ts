import { normaliseLine } from "../fields";

export function withExtension(name: string, extension: string): string {
  return name.toLowerCase().endsWith(`.${extension}`)
    ? name
    : `${name.replace(/\.[a-z][a-z0-9]{1,4}$/i, "")}.${extension}`;
}

/** “facilitator_guide-v2.pdf” is “Facilitator guide v2”. */
export function titleFromName(fileName: string): string {
  const bare = fileName.replace(/\.\w+$/, "");
  const words = normaliseLine(bare.replace(bare.includes(" ") ? /_/g : /[_-]/g, " "));
  return words.charAt(0).toUpperCase() + words.slice(1) || "Untitled project";
}
