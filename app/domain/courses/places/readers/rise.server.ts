import type { PlaceReader } from "./reader";

export const risePlaces: PlaceReader = async () => [];
