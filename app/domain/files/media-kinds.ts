export type MediaKind = "image" | "pdf" | "video" | "audio" | "word" | "powerpoint";

/** For a file input's `accept`. An iPhone converts its photos to JPG as long as `.heic` is not listed. */
export const PICTURE_EXTENSIONS: string = ".jpg,.jpeg,.png,.gif,.webp,.avif,.svg";
export const ARTEFACT_EXTENSIONS: string = `${PICTURE_EXTENSIONS},.pdf,.mp4,.m4v,.webm,.mp3,.m4a,.wav,.ogg,.oga,.opus,.flac,.aac,.weba,.docx,.doc,.pptx,.ppsx,.ppt`;

/** For the media type of a stored artefact. */
export function mediaKindOf(mediaType: string): MediaKind {
  const [group] = mediaType.split("/");
  if (group === "image" || group === "video" || group === "audio") return group;
  if (/msword|wordprocessingml/.test(mediaType)) return "word";
  return /ms-powerpoint|presentationml/.test(mediaType) ? "powerpoint" : "pdf";
}
