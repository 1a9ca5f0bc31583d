import { useEffect, useRef, useState } from "react";
import type { Picture } from "~/domain/files/picture";
import type { UploadRule } from "~/domain/files/upload";
import { accentOf, readColour } from "~/domain/portfolios/accent";
import { GRIDS, type Look, TYPE_PAIRINGS } from "~/domain/portfolios/look";
import { THEMES, type Theme } from "~/domain/portfolios/themes";
import { AVAILABILITIES, type Availability, dashboardPath, type Portfolio } from "~/domain/portfolios/views";
import { openingOf } from "~/domain/writing/opening";
import { Radios } from "~/ui/choices";
import { ColourField } from "~/ui/colour-field";
import { Checkbox, Select, TextArea, TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import type { HeldFile } from "~/ui/form-state";
import { UploadField } from "~/ui/upload-field";
import { useScripted } from "~/ui/use-scripted";
import { ThemePreview } from "./theme-preview";

const THEMES_OWN = { value: "", label: "The theme's own" };
const optionsOf = (choices: Record<string, { name: string; about: string }>) =>
  Object.entries(choices).map(([value, { name, about }]) => ({ value, label: `${name}: ${about}` }));
const THEME_OPTIONS = Object.entries(THEMES).map(([value, { name, about }]) => ({ value, label: name, hint: about }));
const AVAILABILITY_OPTIONS = [
  { value: "", label: "Do not say" },
  ...Object.entries(AVAILABILITIES).map(([value, label]) => ({ value, label })),
];

interface LookFormProps {
  portfolio: Portfolio;
  values: Record<string, unknown>;
  rules: Record<"logo" | "banner", UploadRule>;
}

export function LookForm({ portfolio, values, rules }: LookFormProps) {
  const box = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState<Record<string, string>>();
  const [held, setHeld] = useState<Record<string, Picture | undefined>>({});

  // Uploads and a restored draft change the fields without an event.
  useEffect(() => {
    const element = box.current;
    function read(): void {
      const form = element?.querySelector("form");
      if (!form || form.querySelector("fieldset:disabled")) return;
      const now = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
      setTyped((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
    }
    const timer = setInterval(read, 500);
    // On the window it runs after React has seen the event. Any earlier, a render would undo the keystroke.
    addEventListener("input", read);
    return () => {
      clearInterval(timer);
      removeEventListener("input", read);
    };
  }, []);

  const picture = (kind: "logo" | "banner", label: string, hint: string, saved: Picture | null) => (
    <>
      <UploadField
        name={kind}
        label={label}
        hint={`${hint} PNG, JPG, SVG or WebP, up to ${rules[kind].limit}.`}
        accept=".png,.jpg,.jpeg,.gif,.svg,.webp,.avif"
        sendTo={`/hold/${kind}`}
        rule={rules[kind]}
        onHeld={(file: HeldFile & { picture?: Picture }) => setHeld((all) => ({ ...all, [file.id]: file.picture }))}
      />
      {saved && <Checkbox name={`remove_${kind}`} label={`Remove the current ${kind}`} />}
    </>
  );
  return (
    <div ref={box} id="look" className="look-editor">
      <aside aria-label="Preview">
        <ThemePreview portfolio={typed ? asTyped(portfolio, typed, held) : portfolio} />
        <p className="hint">{useScripted() ? "A preview. Visitors see it once you save." : "As it was last saved."}</p>
      </aside>
      <Form intent="settings" hasFiles values={values} writer={portfolio.username} savedAt={dashboardPath(portfolio)}>
        <h2>Your look</h2>
        <TextArea
          name="pitch"
          label="Your pitch"
          hint="One or two sentences at the top: who you help, and how. Without one, your bio's opening is used."
          rows={3}
        />
        <Radios name="theme" label="Theme" options={THEME_OPTIONS} />
        <ColourField
          name="accent_color"
          label="Accent colour"
          hint="Any colour, such as #0f766e. For text it is made darker or lighter until it can be read. Leave it blank for the theme's own."
        />
        <Select name="type_pairing" label="Type" options={[THEMES_OWN, ...optionsOf(TYPE_PAIRINGS)]} />
        <Select name="project_grid" label="Project grid" options={[THEMES_OWN, ...optionsOf(GRIDS)]} />
        <TextField
          name="wordmark"
          label="Wordmark"
          hint="A studio's name, set in your type, beside or in place of a logo."
        />
        {picture(
          "logo",
          "Logo",
          "It is also your tab's icon. For Nocturne, use a version made for dark backgrounds.",
          portfolio.look.logo,
        )}
        {picture(
          "banner",
          "Banner",
          "A strip, about 8 to 1. A phone crops its ends, so keep what matters in the middle.",
          portfolio.banner,
        )}
        <h2>Being found</h2>
        <Select name="availability" label="Availability" hint="Shown under your name." options={AVAILABILITY_OPTIONS} />
        <Checkbox
          name="is_out_of_search"
          label="Keep my portfolio out of search"
          hint="This site's search leaves out you and your work, and search engines are asked to. Your links still work."
        />
        <div className="form-actions sticky">
          <Submit>Save Portfolio</Submit>
        </div>
      </Form>
    </div>
  );
}

function asTyped(
  saved: Portfolio,
  typed: Record<string, string | undefined>,
  held: Record<string, Picture | undefined>,
): Portfolio {
  const picture = (kind: string, current: Picture | null) =>
    held[typed[`${kind}_held`] ?? ""] ?? (typed[`remove_${kind}`] ? null : current);
  const look = {
    accent: accentOf(readColour(typed.accent_color ?? "") ?? ""),
    type: typed.type_pairing,
    grid: typed.project_grid,
    wordmark: typed.wordmark?.trim(),
    logo: picture("logo", saved.look.logo),
  } as Look;
  return {
    ...saved,
    look,
    theme: (typed.theme as Theme | undefined) ?? saved.theme,
    availability: typed.availability as Availability,
    pitch: typed.pitch?.trim() || openingOf(saved.bio),
    banner: picture("banner", saved.banner),
  };
}
