import { PERMISSIONS, REFERRER_POLICY, SANDBOX } from "~/components/artefacts/frame-rights";

export function frameOf(src: string, title: string): HTMLIFrameElement {
  return Object.assign(document.createElement("iframe"), {
    src,
    title,
    allow: PERMISSIONS,
    referrerPolicy: REFERRER_POLICY,
  });
}

export function sandboxed(src: string, title: string): HTMLIFrameElement {
  const frame = frameOf(src, title);
  frame.setAttribute("sandbox", SANDBOX);
  return frame;
}
