import { hostName, inPath, parameter, parameters, parseAddress, withQuery } from "./addresses";
import { type Piece, type Provider, WIDE } from "./provider";

export const genially: Provider = {
  name: "Genially",
  hosts: /^(?:(?:www|view|app)\.)?(?:genially\.com|genial\.ly)$/,
  read(url) {
    const [id] = inPath(url, /^\/(?:editor\/|view\/index\/)?([\da-f]{24})\//i);
    const [customName] = hostName(url).startsWith("view.") ? inPath(url, /^\/(?!profile\/)([\w-]+\/[\w-]+)\/$/) : [];
    if (!id && !customName) return null;
    const src = withQuery(`https://view.genially.com/${id ?? customName}`, parameters(url, "idSlide"));
    return { src, pageUrl: src, kind: "interactive", ratio: WIDE, tool: "Genially" };
  },
};

export const canva: Provider = {
  name: "Canva",
  hosts: /^(?:www\.)?canva\.(?:com|link)$/,
  read(url) {
    const [design, mode] = inPath(url, /^\/design\/(D[\w-]{10}(?:\/[\w-]{16,})?)\/(?:(view|watch|edit)\/|$)/);
    if (!design) return null;
    const isVideo = mode === "watch";
    const address = `https://www.canva.com/design/${design}/${isVideo ? "watch" : "view"}`;
    const page = /^#\d+$/.test(url.hash) ? url.hash : "";
    const kind = isVideo ? "video" : "slides";
    return { src: `${address}?embed${page}`, pageUrl: address + page, kind, ratio: WIDE, tool: "Canva" };
  },
};

export const figma: Provider = {
  name: "Figma",
  hosts: /^(?:(?:www|embed)\.)?figma\.com$/,
  read(url) {
    if (!/^\/embed\/?$/.test(url.pathname)) return figmaFile(url);
    const wrapped = parseAddress(parameter(url, "url") ?? "");
    return wrapped && figma.hosts.test(hostName(wrapped)) ? figmaFile(wrapped) : null;
  },
};

function figmaFile(url: URL): Piece | null {
  const [form, file, branch] = inPath(
    url,
    /^\/(file|design|proto|board|slides|deck)\/([a-zA-Z\d]{22,128})\/(?:branch\/([a-zA-Z\d]{22,128})\/)?/,
  );
  if (!file) return null;
  const type = form === "file" ? (parameter(url, "type") === "whiteboard" ? "board" : "design") : form;
  const path = `${type}/${branch ?? file}`;
  const view = parameters(url, "node-id", "starting-point-node-id", "page-id", "version-id");
  const scale = parameters(url, "scaling", "content-scaling");
  return {
    src: withQuery(`https://embed.figma.com/${path}`, { ...view, ...scale, "embed-host": "coursefolio" }),
    pageUrl: withQuery(`https://www.figma.com/${path}`, { ...view, ...scale }),
    kind: type === "slides" || type === "deck" ? "slides" : "interactive",
    ratio: WIDE,
    tool: "Figma",
  };
}

export const miro: Provider = {
  name: "Miro",
  hosts: /^(?:www\.)?miro\.com$/,
  read(url) {
    const [id] = inPath(url, /^\/app\/(?:board|live-embed|embed)\/([\w-]+(?:=|%3D)?)\//i);
    if (!id) return null;
    const board = id.replace(/%3D/i, "=");
    const shared = parameters(url, "share_link_id", "boardAccessToken", "moveToWidget", "moveToViewport");
    const player = { ...shared, ...parameters(url, "embedId", "embedMode"), autoplay: "true" };
    return {
      src: withQuery(`https://miro.com/app/live-embed/${board}/`, player),
      pageUrl: withQuery(`https://miro.com/app/board/${board}/`, shared),
      kind: "interactive",
      ratio: WIDE,
      tool: "Miro",
    };
  },
};
