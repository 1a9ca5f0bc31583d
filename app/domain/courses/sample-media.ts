/** The files in `samples/media`, which the build copies. They belong to no member and have no row. */
export const SAMPLE_MEDIA = {
  handover: { name: "handover.mp4", mediaType: "video/mp4" },
  captions: { name: "handover.vtt", mediaType: "text/vtt" },
  handbook: { name: "coaching-guide.pdf", mediaType: "application/pdf" },
  slides: { name: "coaching-slides.pdf", mediaType: "application/pdf" },
} as const;

export type SampleMedia = keyof typeof SAMPLE_MEDIA;
