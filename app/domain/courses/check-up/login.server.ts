import { descendantsOf } from "~/platform/markup.server";
import { isOutside } from "../paths";
import { type Page, redirectsOf } from "../reading/page.server";
import { parseJson, textAt, valueAt } from "../reading/tools/tool";
import type { Finding } from "./finding";
import type { Subject } from "./references.server";

const LOGIN_ADDRESS = /(^|[./_-])(log[_-]?[io]n|sign[_-]?(in|on)|sso|saml2?|o?auth2?|authori[sz]e)([./_-]|$)/i;

export async function vendorLogin(subject: Subject): Promise<Finding[]> {
  const login = { kind: "login", level: "problem", title: "It opens on its vendor's login" } as const;
  return [
    {
      ...login,
      advice:
        "Easygenerator asks visitors to sign in before they see the course. Open settings.js in a text editor, change true to false after both resultsTracking and saveProgressCrossDevice, and upload the zip again. An export for SCORM asks for no login.",
      items: hostsOf(await easygeneratorLogin(subject)),
    },
    {
      ...login,
      advice:
        "Visitors are asked to sign in there before they see the course. Upload an export that holds the course's own files, or show the work with a screen recording among the project's artefacts.",
      items: hostsOf(subject.launchPages.flatMap(loginsOn)),
    },
  ];
}

/** Easygenerator's web export asks who the learner is if it tracks results or saves progress. An LMS export does not. */
async function easygeneratorLogin({ files, folder }: Subject): Promise<string[]> {
  const publishing = parseJson(await files.text(`${folder}publishSettings.js`));
  const service = textAt(publishing, "authServiceUrl");
  if (!service || /^(lms|preview)/i.test(textAt(publishing, "publishMode") ?? "")) return [];

  const settings = parseJson(await files.text(`${folder}settings.js`));
  // Older exports group their settings.
  const setting = (group: string, name: string): unknown =>
    valueAt(valueAt(settings, group) ?? settings, name, "enabled");
  const asks =
    setting("results", "resultsTracking") !== false ||
    setting("general", "saveProgressCrossDevice") === true ||
    valueAt(publishing, "accessLimitation", "enabled") === true;
  return asks ? [isOutside(service) ? service : `//${service}`] : [];
}

/** The outside login that a page goes to, frames or sends a password to. */
function loginsOn({ document }: Page): string[] {
  const frames = ["iframe", "frame"].flatMap((name) => descendantsOf(document, name));
  const opened = [...redirectsOf(document), ...frames.map(({ attributes }) => attributes.src ?? "")];
  const forms = descendantsOf(document, "form")
    .slice(0, 20)
    .filter((form) => descendantsOf(form, "input").some(({ attributes }) => /^password$/i.test(attributes.type ?? "")));
  return [
    ...opened.filter((url) => LOGIN_ADDRESS.test(url.split(/[?#]/, 1)[0] ?? "")),
    ...forms.map(({ attributes }) => attributes.action ?? ""),
  ];
}

function hostsOf(urls: string[]): string[] {
  return urls.filter(isOutside).flatMap((url) => URL.parse(url, "https://here.invalid")?.host || []);
}
