import { AudioLines, FileText, Link2, MonitorPlay, Presentation, Video } from "lucide-react";
import type { Artefact } from "~/domain/projects/artefacts/views";

const ICONS = {
  ...{ image: FileText, pdf: FileText, word: FileText, powerpoint: Presentation },
  ...{ video: Video, audio: AudioLines, link: Link2 },
};

export function ArtefactThumb({ artefact: { kind, picture, poster, embed } }: { artefact: Artefact }) {
  const [image, Icon] = [poster ?? picture, embed ? MonitorPlay : ICONS[kind]];
  return <span className="thumb">{image ? <img {...image} sizes="5rem" alt="" /> : <Icon aria-hidden />}</span>;
}
