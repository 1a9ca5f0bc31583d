import { MB, MINUTE } from "~/platform/format";
import { Refusal } from "~/platform/refusal";

/** All the text of one request: JSON, or a form's fields. */
export const MAX_TEXT_BYTES = 2 * MB;

const STALL_TIMEOUT = 2 * MINUTE;

/** The request's body. An upload may take as long as it needs, provided that bytes keep arriving. */
export async function* chunksOf(request: Request): AsyncGenerator<Uint8Array> {
  const reader = request.body?.getReader();
  if (!reader) return;

  let giveUp: (refusal: Refusal) => void = () => {};
  const stalled = (): void =>
    giveUp(
      new Refusal("The upload stalled, and nothing was saved. Check your connection and try again.", { status: 408 }),
    );
  const interrupted = (): void =>
    giveUp(new Refusal("The upload was interrupted, and nothing was saved. Try again.", { status: 400 }));
  const timer = setTimeout(stalled, STALL_TIMEOUT);
  request.signal.addEventListener("abort", interrupted);
  try {
    while (true) {
      timer.refresh();
      const { done, value } = await new Promise<ReadableStreamReadResult<Uint8Array>>((resolve, reject) => {
        giveUp = reject;
        reader.read().then(resolve, interrupted);
      });
      if (done) return;
      yield value;
    }
  } finally {
    clearTimeout(timer);
    request.signal.removeEventListener("abort", interrupted);
  }
}
