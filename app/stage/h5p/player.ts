import type { Statement } from "../xapi/statement";
import { loadAddOns } from "./add-ons";
import { H5P_HOST, type H5pHost } from "./host";

/** The globals of h5p-standalone and of the H5P core that it loads. */
declare const H5PStandalone: { H5P: new (element: HTMLElement, options: object) => Promise<string> };
declare const H5PIntegration: {
  contents: { "cid-1": { library: string; jsonContent: string; scripts: string[]; styles: string[] } };
};
declare const H5P: {
  init(): void;
  trigger(instance: object, name: "resize"): void;
  instances: { getCurrentState?(): unknown }[];
  externalDispatcher: { on(name: "xAPI", listener: (event: { data: { statement: Statement } }) => void): void };
};

const SAVE_EVERY_MS = 2000;

async function play(host: H5pHost): Promise<void> {
  const here = new URL(".", location.href).pathname;
  document.title = host.title;
  await new H5PStandalone.H5P(document.querySelector("main") ?? document.body, {
    id: "1",
    title: host.title,
    h5pJsonPath: host.folder,
    frameJs: `${here}frame.bundle.js`,
    frameCss: `${here}styles/h5p.css`,
    embedType: "div",
    xAPIObjectIRI: host.activityId,
    contentUserData: [{ state: host.state }],
    // H5P hands content its saved state only when it has been told to save. With no user, it sends nothing.
    saveFreq: 60,
    // Despite its name, false is what leaves the start to us.
    preventH5PInit: false,
  });
  const { jsonContent, scripts, styles } = H5PIntegration.contents["cid-1"];
  await loadAddOns(host, JSON.parse(jsonContent), [...scripts, ...styles]);

  const save = (): void => {
    try {
      const state = H5P.instances[0]?.getCurrentState?.();
      if (state) host.onState(JSON.stringify(state));
    } catch {
      // Some content cannot describe itself until it has been drawn.
    }
  };
  H5P.externalDispatcher.on("xAPI", ({ data }) => {
    host.onStatement(data.statement);
    setTimeout(save);
  });
  aliasRenamedLibrary();
  H5P.init();
  setInterval(save, SAVE_EVERY_MS);
  addEventListener("pagehide", save);
  // In a frame, H5P leaves it to the page around it to say when the size has changed.
  addEventListener("resize", refit);
  document.fonts.addEventListener("loadingdone", refit);
}

function refit(): void {
  for (const instance of H5P.instances) H5P.trigger(instance, "resize");
}

/** A library that was copied under a numbered name often still defines itself under the old one. */
function aliasRenamedLibrary(): void {
  const [, name, original = ""] = /^H5P\.((\w*?)\d+) /.exec(H5PIntegration.contents["cid-1"].library) ?? [];
  if (name && !(name in H5P)) Reflect.set(H5P, name, Reflect.get(H5P, original));
}

play(Reflect.get(parent, H5P_HOST)).catch(() => {
  document.body.textContent = "This H5P content could not be started. One of its libraries may be damaged.";
});
