/** Everything that courses and outside pieces use, except navigating the page around them. */
export const SANDBOX =
  "allow-scripts allow-same-origin allow-forms allow-modals allow-popups allow-popups-to-escape-sandbox allow-downloads allow-pointer-lock allow-orientation-lock allow-presentation allow-storage-access-by-user-activation";

/** Never the microphone or the camera: one consent would cover every course on the site. */
export const PERMISSIONS = "autoplay *; fullscreen *; clipboard-write *; encrypted-media *; picture-in-picture *";

/** Video hosts refuse to play for a page that does not give its origin. */
export const REFERRER_POLICY = "strict-origin";
