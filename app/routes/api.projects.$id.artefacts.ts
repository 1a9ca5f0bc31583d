import { artefactJson, receiveArtefact } from "~/api/artefacts.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  POST: forMembers(async (context) =>
    json({ message: "Artefact added.", artefact: artefactJson(await receiveArtefact(context)) }, { status: 201 }),
  ),
});

export const action = loader;
