import { PREPARE, type Prefixes } from "./contract";

/** What has to stay ahead of our script. Anything before the doctype would put the page in quirks mode. */
const PREAMBLE =
  /^(?:\xef\xbb\xbf|\s+|<!--[\s\S]*?-->|<[!?](?!--)[^>]*>|<(?:html|head)\b(?!-)(?:[^>"']|"[^"]*"|'[^']*'){0,2000}>){0,200}/i;

/** Where the script goes in a page whose bytes were read as Latin-1. */
export function hookPosition(html: string): number {
  return PREAMBLE.exec(html)?.[0].length ?? 0;
}

/** Hands the window to the stage before any of the course's scripts run, and leaves no element for them to trip on. */
export function hookScript(prefixes: Prefixes, followsMap: boolean): string {
  const tidy = `${followsMap ? "s.previousSibling.remove();" : ""}s.remove();`;
  const relay = "function(f){return function(a,b){f(a,b)}}";
  const climb = `for(var w=window,n=20;n--&&!w.${PREPARE};)w=w.parent===w?w.opener:w.parent;`;
  const prepare = `w.${PREPARE}(window,${JSON.stringify(prefixes)},${relay})`;
  return `<script>(function(s){${tidy}try{${climb}${prepare}}catch(e){}})(document.currentScript)</script>`;
}
