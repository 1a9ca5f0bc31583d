import { brandPictureEndpoint } from "~/api/brand-pictures.server";

export const loader = brandPictureEndpoint("logo");

export const action = loader;
