import type { AboutList } from "~/domain/portfolios/about";
import type { Profile } from "~/domain/portfolios/views";
import { Prose } from "~/ui/prose";
import { TagList } from "~/ui/tag-list";
import { AboutEntry } from "./about-entry";

function statementsOf(profile: Profile): [string, string][] {
  return Object.entries({ "My Process": profile.processStatement, "My Impact": profile.impactStatement }).filter(
    ([, text]) => text,
  );
}

function labelsOf({ skills, tools }: Profile): [string, string[]][] {
  return Object.entries({ Skills: skills, Tools: tools }).filter(([, names]) => names.length > 0);
}

function listsOf({ about }: Profile): AboutList[] {
  return about.order.filter((list) => about.entries[list].length > 0);
}

export function hasAbout(profile: Profile): boolean {
  return (
    Boolean(profile.bio || profile.about.html) ||
    [statementsOf, labelsOf, listsOf].some((partsOf) => partsOf(profile).length > 0)
  );
}

export function About({ profile }: { profile: Profile }) {
  const { bio, about } = profile;
  return (
    <div className="about">
      <div>
        {(bio || about.html) && (
          <section className="about-me">
            <h3>About Me</h3>
            {bio && <Statement text={bio} />}
            <Prose html={about.html} />
          </section>
        )}
        {listsOf(profile).map((list) => (
          <section key={list}>
            <h3>{list.charAt(0).toUpperCase() + list.slice(1)}</h3>
            <ul className="entries" data-list={list}>
              {about.entries[list].map((entry) => (
                <li key={JSON.stringify(entry)}>
                  <AboutEntry list={list} entry={entry} />
                </li>
              ))}
            </ul>
          </section>
        ))}
        {statementsOf(profile).map(([heading, text]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <Statement text={text} />
          </section>
        ))}
      </div>
      <div>
        {labelsOf(profile).map(([heading, names]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <TagList names={names} label={heading} />
          </section>
        ))}
      </div>
    </div>
  );
}

function Statement({ text }: { text: string }) {
  return (
    <p className="prose plain" dir="auto">
      {text}
    </p>
  );
}
