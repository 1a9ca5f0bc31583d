import type { AboutList, Entry } from "~/domain/portfolios/about";

export function AboutEntry({ list, entry }: { list: AboutList; entry: Entry }) {
  const { quote, name, role, description, url } = entry;
  if (list === "testimonials")
    return (
      <figure className="testimonial" dir="auto">
        <blockquote>{quote}</blockquote>
        <figcaption>
          <strong>{name}</strong> <span className="hint">{role}</span>
        </figcaption>
      </figure>
    );
  const where = [entry.organisation ?? entry.issuer, entry.period ?? entry.year].filter(Boolean).join(" · ");
  return (
    <div className="entry" dir="auto">
      <strong>
        {url ? (
          <a href={url} rel="nofollow ugc noopener" target="_blank">
            {name}
          </a>
        ) : (
          (name ?? role)
        )}
      </strong>
      {where && <p className="hint">{where}</p>}
      {description && <p>{description}</p>}
    </div>
  );
}
