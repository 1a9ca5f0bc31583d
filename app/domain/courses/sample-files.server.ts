import type { StoredFile } from "../files/records.server";
import { SAMPLE_MEDIA, type SampleMedia } from "./sample-media";

const LOADED_AT = new Date();
const FILES = (Object.keys(SAMPLE_MEDIA) as SampleMedia[]).map(sampleFileNamed);

export function sampleFile(id: string): StoredFile | undefined {
  return FILES.find((file) => file.id === id);
}

export function sampleFileNamed(media: SampleMedia): StoredFile {
  return {
    ...SAMPLE_MEDIA[media],
    // A grant holds only ids of this length.
    id: `samplefile${media}`.padEnd(20, "0"),
    ownerId: "",
    projectId: null,
    kind: "artefact",
    state: "current",
    bytes: 0,
    createdAt: LOADED_AT,
    image: null,
    poster: null,
  };
}
