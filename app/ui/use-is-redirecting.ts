import { useNavigation } from "@remix-run/react";
import { useState } from "react";

/** True while the page that a form's action redirected to is loading. A redirect gives the navigation a new location. */
export function useIsRedirecting(): boolean {
  const { state, location, formData } = useNavigation();
  const [submittedKey, setSubmittedKey] = useState<string>();
  if (state === "submitting" && submittedKey !== location.key) setSubmittedKey(location.key);
  return state === "loading" && formData !== undefined && location.key !== submittedKey;
}
