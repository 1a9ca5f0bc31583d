import { formatBytes } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import { LRS_LIMITS } from "./limits";

const [PLUS, PERCENT, SPACE] = [0x2b, 0x25, 0x20];
const CONTENT = "content=";
/** Low enough to make any pair of digits that includes it negative. */
const NOT_HEX = -256;
const HEX_VALUES = Int16Array.from({ length: 256 }, (_, code) => {
  const value = Number.parseInt(String.fromCharCode(code), 16);
  return Number.isNaN(value) ? NOT_HEX : value;
});

/** Reads the alternate syntax's form. Only its content may be large, and that is kept byte for byte. */
export function readForm(body: Buffer): { fields: URLSearchParams; content: Buffer } {
  const parts = body.toString("latin1").split("&", LRS_LIMITS.parameters + 1);
  const fields = parts.filter((part) => !part.startsWith(CONTENT)).join("&");
  if (parts.length > LRS_LIMITS.parameters || fields.length > LRS_LIMITS.parameterBytes) {
    throw new Refusal(
      `Beside its content, a form can hold ${LRS_LIMITS.parameters} fields and ${formatBytes(LRS_LIMITS.parameterBytes)}.`,
      { status: 413 },
    );
  }
  const content = parts.find((part) => part.startsWith(CONTENT))?.slice(CONTENT.length) ?? "";
  return { fields: new URLSearchParams(Buffer.from(fields, "latin1").toString()), content: decode(content) };
}

/** `URLSearchParams` would turn bytes that are not UTF-8 into replacement characters. */
function decode(text: string): Buffer {
  const bytes = Buffer.alloc(text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const escaped = code === PERCENT ? 16 * hexAt(text, at + 1) + hexAt(text, at + 2) : -1;
    if (escaped >= 0) at += 2;
    bytes[length++] = escaped >= 0 ? escaped : code === PLUS ? SPACE : code;
  }
  return bytes.subarray(0, length);
}

function hexAt(text: string, at: number): number {
  return (at < text.length ? HEX_VALUES[text.charCodeAt(at)] : undefined) ?? NOT_HEX;
}
