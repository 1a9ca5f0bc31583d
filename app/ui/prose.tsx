/** Shows HTML that the server has sanitised, or that is our own. Nothing else may be given to it. */
export function Prose({ html, className = "prose" }: { html: string; className?: string }) {
  // A table that is too wide for a phone scrolls, which a keyboard must be able to do too.
  const __html = html
    .replaceAll("<table>", '<div class="table-scroll" tabindex="0"><table>')
    .replaceAll("</table>", "</table></div>");
  // biome-ignore lint/security/noDangerouslySetInnerHtml: rich text is sanitised before it is stored
  return html ? <div className={className} dir="auto" dangerouslySetInnerHTML={{ __html }} /> : null;
}
