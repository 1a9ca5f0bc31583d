import type { PlaceReader } from "./reader";

export const storylinePlaces: PlaceReader = async () => [];
