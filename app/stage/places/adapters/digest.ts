/** Stands for a text that is too long for a sight. Spacing differs between screens, and a clock is never the same twice. */
export function digest(text: string): string {
  let hash = 0;
  for (const letter of text.replace(/\d{1,3}(:\d\d)+|\s+/g, ""))
    hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
  return hash.toString(36);
}
