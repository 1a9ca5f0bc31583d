import { formatCount } from "~/platform/format";
import { refusal } from "./call";
import { LRS_LIMITS } from "./limits";

export function parseJsonBody(source: Buffer | string, what: string): unknown {
  const text = source.toString().replace(/^\uFEFF/, "");
  refuseIfTooComplex(text, what);
  try {
    return JSON.parse(text);
  } catch {
    throw refusal(400, `${what} is not valid JSON.`);
  }
}

/** Parsing and checking cost far more for each value than for each byte, so values are counted first. */
function refuseIfTooComplex(text: string, what: string): void {
  let [values, depth, isInString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === "\\" ? 1 : 0;
    else if (character === "]" || character === "}") depth--;
    else if (character === "," || character === "[" || character === "{") {
      if (character !== "," && ++depth > LRS_LIMITS.jsonDepth)
        throw refusal(400, `${what} is nested more than ${LRS_LIMITS.jsonDepth} deep.`);
      if (++values > LRS_LIMITS.jsonValues)
        throw refusal(413, `${what} can hold ${formatCount(LRS_LIMITS.jsonValues)} JSON values.`);
    }
  }
}
