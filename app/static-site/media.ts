import { coverKey } from "~/domain/courses/storage.server";
import { readGrant } from "~/domain/files/grants.server";
import type { Picture } from "~/domain/files/picture";
import { findFile } from "~/domain/files/records.server";
import { imageNamed } from "~/domain/files/views.server";
import type { Sources } from "~/domain/transfer/exporting.server";
import { safeFileName } from "~/domain/transfer/names";
import { fileKey } from "~/platform/store/keys.server";
import { viewerPage } from "~/stage/pdf/page";

/** Takes the content host's addresses in a view, puts their files in the export, and returns relative ones. */
export class Media {
  hasViewer = false;

  constructor(readonly sources: Sources = new Map()) {}

  /** A picture that the member gave by its address has no size, and stays where it is. */
  picture(picture: Picture | null): Picture | null {
    if (!picture?.width) return picture;
    return {
      ...picture,
      src: this.file(picture.src),
      srcSet: picture.srcSet?.replace(/\S+(?= \d+w)/g, (url) => this.file(url)),
    };
  }

  file(url: string): string {
    const steps = new URL(url).pathname.split("/");
    const { subjectId: id = "" } = readGrant(steps[1] ?? "") ?? {};
    const name = decodeURIComponent(steps.at(-1) ?? "");
    const path = `media/${id}/${safeFileName(name)}`;
    const file = findFile(id);
    const key = file ? (imageNamed(file, name) ?? fileKey(file)) : coverKey(id, Number.parseInt(name, 10));
    this.sources.set(path, { key });
    return encodeURI(path);
  }

  /** Puts a page that shows a PDF beside it. */
  viewer({ url, name }: { url: string; name: string }): string {
    const [, folder = "", file = ""] = /^(.*)\/(.*)$/.exec(this.file(url)) ?? [];
    const path = `${folder}/viewer.html`;
    this.sources.set(path, { text: () => viewerPage({ title: name, file, assets: "../../assets/stage/" }) });
    this.hasViewer = true;
    return path;
  }
}
