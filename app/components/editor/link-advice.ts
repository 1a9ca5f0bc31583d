import { embedFor } from "~/domain/providers/embeds";

/** What an owner should know of a link before visitors press it. */
export function linkAdvice(url: string, isPlainLink: boolean): string | undefined {
  if (/canva\.com\/design\/.*\/edit/.test(url))
    return "This is Canva's link for editing, and visitors could use it. Take a view-only link from Share instead.";
  if (isPlainLink) return undefined;
  const embed = embedFor(url);
  if (!embed)
    return "This address cannot play in place, so it is shown as a link. If it has an embed code, paste that.";
  if (!embed.provider || embed.provider.includes("Articulate"))
    return "Some sites refuse to be shown inside another. Try it, and make it a plain link if it stays blank.";
  return undefined;
}
