import type { Picture } from "../files/picture";
import type { Size } from "./sample";

export function picture(file: string, [width, height]: Size = [1600, 900]): Picture {
  return { src: `/samples/${file}.svg`, width, height };
}
