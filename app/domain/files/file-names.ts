export function withExtension(name: string, extension: string): string {
  return name.toLowerCase().endsWith(`.${extension}`)
    ? name
    : `${name.replace(/\.[a-z][a-z0-9]{1,4}$/i, "")}.${extension}`;
}
