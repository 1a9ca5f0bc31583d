import { useState } from "react";
import { Checkbox } from "./fields";
import { useField, useFormState } from "./form-state";

/** Sends the revision that the form was opened on. If a change conflicts with a newer one, it offers to replace that. */
export function RevisionGuard({ savedAt }: { savedAt?: string }) {
  const [revision] = useState(useField("revision", false).text);
  const { error, value } = useField("overwrite", true);
  const hint = savedAt && (
    <a href={savedAt} target="_blank" rel="noopener">
      See the saved version in a new tab
    </a>
  );
  return (
    <>
      <input type="hidden" name="revision" value={useFormState().autosaved ?? revision} />
      {Boolean(error || value) && <Checkbox name="overwrite" label="Replace the saved version with mine" hint={hint} />}
    </>
  );
}
