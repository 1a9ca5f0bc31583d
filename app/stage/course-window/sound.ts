import { type CourseWindow, intercept } from "./patching";

/** Pauses all that a course plays while the visitor cannot see it, and starts it again when they can. */
export class Sound {
  #isPaused = false;
  /** A course's sounds are often in no document, so they are noted as they start. */
  readonly #media = new Set<HTMLMediaElement>();
  readonly #contexts = new Set<AudioContext>();
  readonly #held = new Set<HTMLMediaElement | AudioContext>();

  watch(view: CourseWindow): void {
    const { prototype } = view.HTMLMediaElement;
    intercept(prototype, "play", (proceed, _args, media) => {
      if (this.#isPaused) return view.Promise.resolve(void this.#held.add(media as HTMLMediaElement));
      this.#started(media as HTMLMediaElement);
      return proceed();
    });
    intercept(prototype, "pause", (proceed, _args, media) => {
      this.#held.delete(media as HTMLMediaElement);
      return proceed();
    });
    view.addEventListener(
      "play",
      ({ target }) => target instanceof view.HTMLMediaElement && this.#started(target),
      true,
    );
    for (const media of view.document.querySelectorAll<HTMLMediaElement>("audio, video")) this.#started(media);
    // A frame that the page fills itself is not served by the content host, so it never asks to be watched.
    view.document.addEventListener(
      "load",
      ({ target }) => {
        const isFilled = target instanceof view.HTMLIFrameElement && (target.srcdoc || !/^http/.test(target.src));
        if (isFilled && target.contentDocument?.defaultView) this.watch(target.contentDocument.defaultView);
      },
      true,
    );

    for (const name of ["AudioContext", "webkitAudioContext"]) {
      intercept(view, name, (proceed) => {
        const context = proceed() as AudioContext;
        this.#contexts.add(context);
        context.addEventListener("statechange", () => this.#isPaused && this.#hold());
        view.addEventListener("pagehide", () => this.#contexts.delete(context));
        return context;
      });
    }
  }

  setPaused(isPaused: boolean): void {
    if (isPaused === this.#isPaused) return;
    this.#isPaused = isPaused;
    window.speechSynthesis?.[isPaused ? "pause" : "resume"]();
    if (isPaused) this.#hold();
    else {
      for (const one of this.#held) ("resume" in one ? one.resume() : one.play())?.catch(() => {});
      this.#held.clear();
    }
  }

  #started(media: HTMLMediaElement): void {
    for (const other of this.#media) if (other.paused) this.#media.delete(other);
    this.#media.add(media);
    if (this.#isPaused) this.#hold();
  }

  #hold(): void {
    for (const media of [...this.#media].filter(({ paused }) => !paused)) {
      media.pause();
      this.#held.add(media);
    }
    for (const context of [...this.#contexts].filter(({ state }) => state === "running")) {
      context.suspend().catch(() => {});
      this.#held.add(context);
    }
  }
}
