import { useLocation } from "@remix-run/react";
import { ArrowRight, CircleAlert } from "lucide-react";
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { SECTION_NAMES, SECTIONS, type Section, sectionOfField, sectionQuery } from "~/domain/projects/sections";
import { REVEAL } from "~/ui/error-summary";
import { useFormState } from "~/ui/form-state";
import { useScripted } from "~/ui/use-scripted";

interface SectionsProps {
  current: Section;
  onChoose(section: Section): void;
  sections: Record<Section, { hint?: string; fields: ReactNode }>;
  /** Stands beside the way to the next section. */
  footer: ReactNode;
}

/** Every section is in the one form, so moving between them loses nothing. A rejection shows those that are wrong. */
export function Sections({ current, onChoose, sections, footer }: SectionsProps) {
  const { errors } = useFormState();
  const [dismissed, setDismissed] = useState<object>();
  const wrong = new Set(Object.keys(errors).map(sectionOfField));
  const shown = SECTION_NAMES.filter((name) => wrong.has(name) && dismissed !== errors);
  if (shown.length === 0) shown.push(current);
  const box = useRef<HTMLDivElement>(null);

  function choose(section: Section): void {
    flushSync(() => {
      setDismissed(errors);
      onChoose(section);
    });
  }

  useEffect(() => {
    const element = box.current;
    const show = ({ target }: Event): void => {
      const section = (target as Element).closest<HTMLElement>("[data-section][hidden]")?.dataset.section;
      if (section) choose(section as Section);
    };
    element?.addEventListener(REVEAL, show);
    return () => element?.removeEventListener(REVEAL, show);
  });

  const next = SECTION_NAMES[SECTION_NAMES.indexOf(shown.at(-1) ?? current) + 1];
  return (
    <div ref={box} className="sections">
      <nav className="tab-list" aria-label="Sections">
        {SECTION_NAMES.map((name) => (
          <SectionLink key={name} to={name} onChoose={choose} aria-current={shown[0] === name ? "page" : undefined}>
            {SECTIONS[name]} {wrong.has(name) && <CircleAlert role="img" aria-label="has a problem" />}
          </SectionLink>
        ))}
      </nav>
      {SECTION_NAMES.map((name) => (
        <section key={name} className="form-fields" data-section={name} hidden={!shown.includes(name)}>
          <header className="intro">
            <h2 id={`${name}-section`} tabIndex={-1} className={shown.length > 1 ? "small-heading" : "unseen"}>
              {SECTIONS[name]}
            </h2>
            {sections[name].hint && <p className="hint">{sections[name].hint}</p>}
          </header>
          {sections[name].fields}
        </section>
      ))}
      <div className="form-actions">
        {next && (
          <SectionLink to={next} onChoose={choose} className="button">
            Next: {SECTIONS[next]} <ArrowRight aria-hidden />
          </SectionLink>
        )}
        {footer}
      </div>
    </div>
  );
}

interface SectionLinkProps {
  to: Section;
  onChoose(section: Section): void;
  className?: string;
  "aria-current"?: "page";
  children: ReactNode;
}

/** Without scripts a link would lose what was typed, so the form is sent and comes back, unsaved, at that section. */
function SectionLink({ to, onChoose, ...rest }: SectionLinkProps) {
  const address = useLocation().pathname + sectionQuery(to);
  if (!useScripted()) return <button type="submit" name="next_page" value="section" formAction={address} {...rest} />;

  function follow(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    onChoose(to);
    document.getElementById(`${to}-section`)?.focus({ preventScroll: true });
    document.querySelector(".sections > nav")?.scrollIntoView({ block: "nearest" });
  }
  return <a href={address} onClick={follow} {...rest} />;
}
