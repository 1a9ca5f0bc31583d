import { config } from "~/platform/config.server";
import { quoted } from "~/platform/format";
import { hostNameProblem, parseHostName } from "~/platform/host-names";
import { Refusal } from "~/platform/refusal";
import { type Addresses, caddyfile, settingsFile, unitFile } from "./files";
import { describeInstall } from "./install";
import { instructions } from "./instructions";
import { writeFiles } from "./writing";

interface InitOptions {
  domain: string;
  contentDomain: string | undefined;
  folder: string;
  overwrite: boolean;
}

export function init(packageFolder: string, options: InitOptions): void {
  const addresses = addressesFrom(options);
  const install = describeInstall(packageFolder, process.execPath);
  const files = [
    { name: "coursefolio.env", text: settingsFile(addresses), mode: 0o600 },
    { name: "Caddyfile", text: caddyfile(addresses), mode: 0o644 },
    { name: "coursefolio.service", text: unitFile(install), mode: 0o644 },
  ];
  writeFiles(options.folder, files, options.overwrite);
  console.log(instructions(options.folder, addresses, install));
}

function addressesFrom(options: InitOptions): Addresses {
  const domain = hostName("--domain", options.domain);
  const contentDomain = hostName("--content-domain", options.contentDomain ?? `content.${domain}`);
  if (contentDomain === domain) {
    throw new Refusal(
      "--content-domain must differ from --domain: on the app's own address a course could act as its viewer.",
    );
  }
  const { port, contentPort } = config();
  return { domain, contentDomain, port, contentPort };
}

function hostName(option: string, typed: string): string {
  const name = parseHostName(typed);
  if (name) return name;
  throw new Refusal(
    `${option} must be a host name, such as folio.example.com, but ${quoted(typed)} ${hostNameProblem(typed)}.`,
  );
}
