/** Shows HTML that the server has sanitised. Nothing else may be given to it. */
export function Prose({ html, className = "prose" }: { html: string; className?: string }) {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: rich text is sanitised before it is stored
  return html ? <div className={className} dir="auto" dangerouslySetInnerHTML={{ __html: html }} /> : null;
}
