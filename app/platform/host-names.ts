const MAX_LENGTH = 253;
const LABEL = /^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/;

/**
 * The name in lower-case ASCII, or nothing if it is not a host name with at least two labels. It forgives what comes
 * with a pasted address: spaces around it, `https://`, capitals, and a closing dot or slash.
 */
export function parseHostName(typed: string): string | undefined {
  const bare = withoutDecoration(typed);
  // The URL parser would quietly drop or decode these.
  if (/[\s\p{Cc}/\\:@?#%]/u.test(bare)) return undefined;
  const name = URL.parse(`https://${bare}`)?.hostname.replace(/\.$/, "") ?? "";
  const labels = name.split(".");
  const isAddress = /\.\d+$/.test(name);
  return name.length <= MAX_LENGTH && labels.length >= 2 && !isAddress && labels.every((label) => LABEL.test(label))
    ? name
    : undefined;
}

/** Why `parseHostName` refused the text, as the end of a sentence that begins with that text. */
export function hostNameProblem(typed: string): string {
  const bare = withoutDecoration(typed);
  const causes: [boolean, string][] = [
    [bare === "", "is empty"],
    [bare.includes("://"), "starts with something other than https://"],
    [/[\s\p{Cc}]/u.test(bare), "has a space or a line break in it"],
    [/[/\\?#]/.test(bare), "has a path after the name"],
    [bare.includes("@"), "has an @ in it"],
    [/^[\d.]+(:\d+)?$|^\[|^[\da-f]*:[\da-f]*:/i.test(bare), "is an IP address"],
    [bare.includes(":"), "has a port after the name"],
    [bare.includes("*"), "has a wildcard in it"],
    [/[^\p{L}\p{M}\p{N}.-]/u.test(bare), "has a character other than letters, digits, hyphens and dots"],
    [!/\.[^.]/.test(bare), "has only one part, and needs an ending such as .com"],
    [bare.length > MAX_LENGTH, `is longer than ${MAX_LENGTH} characters`],
    [/^\.|\.\./.test(bare), "has a dot with nothing before it"],
    [/(^|\.)-|-(\.|$)/.test(bare), "has a part that starts or ends with a hyphen"],
    [/[^.]{64}/.test(bare), "has a part longer than 63 characters"],
  ];
  return causes.find(([applies]) => applies)?.[1] ?? "is not a name that DNS allows";
}

function withoutDecoration(typed: string): string {
  return typed
    .trim()
    .replace(/^https?:\/\//i, "")
    .replace(/\/$/, "");
}
