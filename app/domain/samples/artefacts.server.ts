import type { Origins } from "../accounts/viewer";
import { sampleFileNamed } from "../courses/sample-files.server";
import { samplePackageId } from "../courses/samples";
import { grantUrl, PUBLIC } from "../files/grants.server";
import { mediaKindOf } from "../files/media-kinds";
import { documentUrl, viewerUrl } from "../files/views.server";
import { type Artefact, BLANK_ARTEFACT } from "../projects/artefacts/views";
import { figureIdsIn } from "../writing/figures";
import { picture } from "./picture";
import type { SamplePicture, SamplePiece, SampleWork } from "./sample";

export function sampleArtefacts(origins: Origins, { pictures, pieces = [] }: SampleWork, content: string): Artefact[] {
  const inContent = new Set(figureIdsIn(content));
  return [
    ...pieces.map((piece) => ("page" in piece ? pageArtefact(origins, piece) : mediaArtefact(origins, piece))),
    ...pictures.map(pictureArtefact),
  ].map((artefact) => ({ ...artefact, inText: inContent.has(artefact.id) ? "content" : null }));
}

function pictureArtefact({ file, size, ...words }: SamplePicture): Artefact {
  const image = picture(file, size);
  return { ...BLANK_ARTEFACT, ...words, id: file, kind: "image", url: image.src, name: file, picture: image };
}

function mediaArtefact(origins: Origins, piece: Extract<SamplePiece, { media: string }>): Artefact {
  const { media, captions, posterSize, ...words } = piece;
  const file = sampleFileNamed(media);
  return {
    ...BLANK_ARTEFACT,
    ...words,
    id: media,
    kind: mediaKindOf(file.mediaType),
    name: file.name,
    url: documentUrl(origins, file, PUBLIC),
    viewerUrl: viewerUrl(origins, file, PUBLIC),
    captionsUrl: captions ? documentUrl(origins, sampleFileNamed(captions), PUBLIC) : null,
    poster: { src: `/samples/${file.name.replace(/\w+$/, "webp")}`, width: posterSize[0], height: posterSize[1] },
  };
}

/** A member's link to one of our own origins is never framed, so this embed is written out. */
function pageArtefact(origins: Origins, { page, ...words }: Extract<SamplePiece, { page: string }>): Artefact {
  const url = `${grantUrl(origins, "play", samplePackageId(page), PUBLIC)}index.html`;
  return {
    ...BLANK_ARTEFACT,
    ...words,
    id: page,
    kind: "link",
    name: "Coursefolio’s samples",
    url,
    embed: { src: url, pageUrl: url, provider: null, kind: "interactive", ratio: null, tool: null },
  };
}
