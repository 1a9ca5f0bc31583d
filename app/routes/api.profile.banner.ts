import { brandPictureEndpoint } from "~/api/brand-pictures.server";

export const loader = brandPictureEndpoint("banner");

export const action = loader;
