import { coverKey } from "~/domain/courses/storage.server";
import { readGrant } from "~/domain/files/grants.server";
import type { Picture } from "~/domain/files/picture";
import { findFile } from "~/domain/files/records.server";
import type { Sources } from "~/domain/transfer/exporting.server";
import { safeFileName } from "~/domain/transfer/names";
import { fileKey } from "~/platform/store/keys.server";

/** Takes the content host's addresses in a view, puts their files in the export, and returns relative ones. */
export class Media {
  constructor(readonly sources: Sources = new Map()) {}

  /** A picture that the member gave by its address has no sizes, and stays where it is. */
  picture(picture: Picture | null): Picture | null {
    if (!picture?.srcSet) return picture;
    return {
      ...picture,
      src: this.file(picture.src),
      srcSet: picture.srcSet.replace(/\S+(?= \d+w)/g, (url) => this.file(url)),
    };
  }

  file(url: string): string {
    const steps = new URL(url).pathname.split("/");
    const { subjectId: id = "" } = readGrant(steps[1] ?? "") ?? {};
    const name = decodeURIComponent(steps.at(-1) ?? "");
    const path = `media/${id}/${safeFileName(name)}`;
    const [file, width] = [findFile(id), Number.parseInt(name, 10)];
    const key = file ? fileKey(file, file.image ? width : undefined) : coverKey(id, width);
    this.sources.set(path, { key });
    return encodeURI(path);
  }
}
