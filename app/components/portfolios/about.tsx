import type { Profile } from "~/domain/portfolios/views";
import { TagList } from "~/ui/tag-list";

function statementsOf(profile: Profile): [string, string][] {
  const all = { "About Me": profile.bio, "My Process": profile.processStatement, "My Impact": profile.impactStatement };
  return Object.entries(all).filter(([, text]) => text);
}

function listsOf({ skills, tools }: Profile): [string, string[]][] {
  return Object.entries({ Skills: skills, Tools: tools }).filter(([, names]) => names.length > 0);
}

export function hasAbout(profile: Profile): boolean {
  return statementsOf(profile).length + listsOf(profile).length > 0;
}

export function About({ profile }: { profile: Profile }) {
  return (
    <div className="about">
      <div>
        {statementsOf(profile).map(([heading, text]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <p className="prose plain" dir="auto">
              {text}
            </p>
          </section>
        ))}
      </div>
      <div>
        {listsOf(profile).map(([heading, names]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <TagList names={names} label={heading} />
          </section>
        ))}
      </div>
    </div>
  );
}
