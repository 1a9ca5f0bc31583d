/** A field's name as words, where its own label is not at hand. */
export function fieldLabel(name: string): string {
  const words = name
    .replace(/^is_|_(text|html)$/g, "")
    .replace(/_|(?=[A-Z])/g, " ")
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
