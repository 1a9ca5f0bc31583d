import { JSONParser, TokenType } from "@streamparser/json";
import iconv from "iconv-lite";
import type { z } from "zod";
import { KB, MB } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import type { Key } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { encodingOf } from "~/platform/text.server";
import type { ArchivedProject } from "./format";
import { archivedProfile, archivedProject, FORMAT, INDEX_FILE, VERSION } from "./format";

/** An index of up to this size is all looked at to find its encoding. Only one that we wrote is likely to be larger. */
const SNIFFED_BYTES = 24 * MB;

/**
 * Reads an archive's index a record at a time, so that its size does not matter, and returns the profile. A wrong
 * format or version is named ahead of any other fault, wherever in the file it stands.
 */
export async function readIndex(
  key: Key,
  takeProject: (project: ArchivedProject) => Promise<void>,
): Promise<z.output<typeof archivedProfile>> {
  const head: Record<string, unknown> = {};
  let failure: unknown;
  const hasProjectList = await streamValues(key, async (name, value) => {
    if (typeof name === "string") head[name] = value;
    else if (!failure)
      await Promise.resolve()
        .then(() => takeProject(shaped(archivedProject, value, `projects.${name}`)))
        .catch((error) => (failure = error));
  });

  if (head.format !== FORMAT) throw damaged();
  if (typeof head.version !== "number")
    throw new Refusal(`The archive's ${INDEX_FILE} is not valid at version. It must be a number.`);
  if (head.version !== VERSION) {
    throw new Refusal(
      `The archive is in format version ${head.version}, and this site reads version ${VERSION}. Ask its administrator to upgrade Coursefolio.`,
    );
  }
  if (!hasProjectList) throw new Refusal(`The archive's ${INDEX_FILE} is not valid at projects. It must be a list.`);
  if (failure) throw failure;
  return shaped(archivedProfile, head.profile, "profile");
}

/** Gives `take` each key that an import reads, and each project by its number. Returns whether `projects` is a list. */
async function streamValues(
  key: Key,
  take: (name: string | number, value: unknown) => Promise<void>,
): Promise<boolean> {
  const parser = new JSONParser({
    paths: ["$.format", "$.version", "$.profile", "$.projects.*"],
    keepStack: false,
    stringBufferSize: 64 * KB,
  });
  const found: [string | number, unknown][] = [];
  let [hasProjectList, lastText]: [boolean, unknown] = [false, undefined];
  parser.onValue = ({ key: name = "", value, stack }) => {
    if (stack.length === 1 || typeof name === "number") found.push([name, value]);
  };
  parser.onToken = ({ token, value }) => {
    hasProjectList ||= token === TokenType.LEFT_BRACKET && lastText === "projects";
    if (token !== TokenType.COLON) lastText = value;
  };

  const sniffed = await store.readHead(key, SNIFFED_BYTES);
  const decoder = iconv.getDecoder(encodingOf(sniffed, sniffed.length < SNIFFED_BYTES));
  for await (const chunk of store.readStream(key)) {
    try {
      parser.write(decoder.write(chunk));
    } catch {
      throw damaged();
    }
    for (const [name, value] of found.splice(0)) await take(name, value);
  }
  if (!parser.isEnded) throw damaged();
  return hasProjectList;
}

function shaped<Schema extends z.ZodType>(schema: Schema, value: unknown, where: string): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  const [issue] = error?.issues ?? [];
  if (error)
    throw new Refusal(
      `The archive's ${INDEX_FILE} is not valid at ${[where, ...(issue?.path ?? [])].join(".")}. ${issue?.message}.`,
    );
  return data;
}

function damaged(): Refusal {
  return new Refusal(`The archive's ${INDEX_FILE} is damaged, or is not Coursefolio's. Download your data again.`);
}
