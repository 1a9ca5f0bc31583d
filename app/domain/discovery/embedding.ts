/** For text and attribute values, in HTML or XML. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function embedCode(
  project: { id: string; title: string },
  origin: string,
  width: number | string = "100%",
  height = 600,
): string {
  return `<iframe src="${origin}/embed/${project.id}" title="${escapeMarkup(project.title)}" width="${width}" height="${height}" style="border:0" allow="autoplay *; fullscreen *; unload *" loading="lazy"></iframe>`;
}
