import { artefactJson, receiveArtefact } from "~/api/artefacts.server";
import { deleteArtefact } from "~/domain/projects/artefacts/editing.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  PUT: forMembers(async (context) => {
    const artefact = await receiveArtefact(context, context.param("artefactId"));
    return json({ message: "Artefact updated.", artefact: artefactJson(artefact) });
  }),
  DELETE: forMembers(({ viewer, param }) => {
    deleteArtefact(viewer, param("id"), param("artefactId"));
    return json({ message: "Artefact deleted." });
  }),
});

export const action = loader;
