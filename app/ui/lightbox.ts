/** Shows the picture in a `data-enlarges` link over the page, with a way to the others in sight. It needs no React. */
export function openLightbox(first: HTMLAnchorElement): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>("a[data-enlarges]")].filter(
    (link) => link.offsetParent,
  );
  const dialog = element("dialog", { className: "lightbox", ariaLabel: "Enlarged picture" });
  const [view, caption, count] = [element("div", { tabIndex: 0 }), element("p", { dir: "auto" }), element("span")];
  let at = links.indexOf(first);

  function show(step: number): void {
    at = (at + step + links.length) % links.length;
    const link = links[at] ?? first;
    const small = link.querySelector("img");
    const isAtRest = link.querySelector("source") && matchMedia("(prefers-reduced-motion: reduce)").matches;
    const image = element("img", { src: isAtRest ? small?.currentSrc : link.href, alt: small?.alt });
    // On a phone a picture that fits is no larger than it was, so a press zooms in.
    image.onclick = () => view.toggleAttribute("data-zoomed");
    view.replaceChildren(image);
    view.removeAttribute("data-zoomed");
    view.toggleAttribute("data-tall", link.hasAttribute("data-tall"));
    view.scrollTo(0, 0);
    caption.replaceChildren(...(link.parentElement?.querySelector("figcaption")?.cloneNode(true).childNodes ?? []));
    count.textContent = `${at + 1} of ${links.length}`;
  }

  const button = (textContent: string, onclick: () => void) =>
    element("button", { type: "button", className: "button quiet", textContent, onclick });
  const [bar, close] = [element("header"), button("Close", () => dialog.close())];
  if (links.length > 1)
    bar.append(
      button("Previous", () => show(-1)),
      count,
      button("Next", () => show(1)),
    );
  bar.append(close);
  count.ariaLive = "polite";
  dialog.append(bar, view, caption);
  dialog.onclick = ({ target }) => target === view && dialog.close();
  dialog.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && !view.hasAttribute("data-zoomed")) show(step);
  };
  dialog.onclose = () => dialog.remove();
  (first.closest(".site") ?? document.body).append(dialog);
  show(0);
  dialog.showModal();
  close.focus();
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}
