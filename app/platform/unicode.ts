/** Half-width Japanese sound marks become marks when normalised. U+034F is a mark too, but it ends a run. */
const MARK = String.raw`(?:(?!\u034f)\p{M}|\uff9e|\uff9f)`;
const LONG_RUN_OF_MARKS = new RegExp(`${MARK}{30}(?=${MARK})`, "gu");

/**
 * `String.normalize` sorts each run of combining marks, in time that grows with the square of its length. This first
 * breaks up runs that no language has, as the Stream-Safe Text Format of UAX #15 does. Use it on all users' text.
 */
export function normalise(text: string, form: "NFC" | "NFD" | "NFKC" | "NFKD" = "NFC"): string {
  return /[\u0300-\uffff]/.test(text)
    ? text.replace(LONG_RUN_OF_MARKS, "$&\u034f").normalize(form)
    : text.normalize(form);
}
