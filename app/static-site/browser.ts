import { PHONE } from "~/stage/plan";
import { openLightbox } from "~/ui/lightbox";
import { frameOf, sandboxed } from "./frames";
import { giveTours } from "./touring";

// An exported site's one script. Without it, each of these is still a link that works.
document.addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  if (!link || event.metaKey || event.ctrlKey || event.shiftKey) return;
  const { enlarges, frame, frames, title = document.title } = link.dataset;
  if (enlarges !== undefined) openLightbox(link);
  // Browsers run no module from a folder on disk, so there the link opens the PDF itself.
  else if (frame && (location.protocol !== "file:" || frame.startsWith("https:"))) play(link, sandboxed(frame, title));
  // On a phone a course gets the whole page.
  else if (frames !== undefined && !matchMedia(PHONE).matches) play(link, frameOf(link.href, title));
  else return;
  event.preventDefault();
});

giveTours();

const resume = document.querySelector<HTMLElement>(".resume-pages");
if (resume?.dataset.frame && location.protocol !== "file:")
  resume.append(Object.assign(sandboxed(resume.dataset.frame, "Resume"), { loading: "lazy" }));

function play(button: HTMLElement, frame: HTMLIFrameElement): void {
  const screen = (button.closest(".player-screen") ?? button.parentElement) as HTMLElement;
  screen.dataset.playing = "";
  screen.replaceChildren(frame);
  frame.focus();
}
