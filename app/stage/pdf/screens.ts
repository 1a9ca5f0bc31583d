const SCREENS = ["loading", "unlock", "problem", "pages"] as const;

const PROBLEMS = {
  damaged: "This PDF is damaged, so its pages cannot be shown.",
  unavailable: "The PDF could not be loaded. Check your connection.",
  closed: "The PDF could not be loaded. It has been removed, or its link has expired.",
};

export type Problem = keyof typeof PROBLEMS;

export function byId<Element extends HTMLElement>(id: string): Element {
  return document.getElementById(id) as Element;
}

export function show(screen: (typeof SCREENS)[number]): void {
  for (const id of SCREENS) byId(id).hidden = id !== screen;
  for (const id of ["position", "zoom-out", "zoom-in"]) byId(id).hidden = screen !== "pages";
}

export function showProblem(problem: Problem): void {
  show("problem");
  byId("problem-text").textContent = PROBLEMS[problem];
  byId("retry").hidden = problem !== "unavailable";
  byId("retry").onclick = () => location.reload();
}

export function askForPassword(wasWrong: boolean): Promise<string> {
  const field = byId<HTMLInputElement>("password");
  show("unlock");
  byId("password-error").textContent = wasWrong ? "That password is not right. Try again." : "";
  field.setAttribute("aria-invalid", String(wasWrong));
  // A frame that took the focus unasked would scroll the page around it.
  if (wasWrong || parent === window) field.focus();
  return new Promise((resolve) => {
    byId("unlock").onsubmit = (event) => {
      event.preventDefault();
      resolve(field.value);
      field.value = "";
      show("loading");
    };
  });
}
