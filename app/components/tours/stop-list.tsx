import { type Stop, stopAnchor } from "~/domain/projects/tour/views";

/** The tour for a reader without scripts, and on paper. */
export function StopList({ stops }: { stops: Stop[] }) {
  if (stops.length === 0) return null;
  return (
    <section className="stop-list" aria-label="The tour">
      <h2 className="small-heading">The tour</h2>
      <ol>
        {stops.map((stop) => (
          <li key={stop.id} id={stopAnchor(stop)}>
            <StopPicture stop={stop} />
            <h3 dir="auto">{stop.title}</h3>
            {stop.note && <p dir="auto">{stop.note}</p>}
          </li>
        ))}
      </ol>
    </section>
  );
}

export function StopPicture({ stop: { picture, alt, title }, sizes = "24rem" }: { stop: Stop; sizes?: string }) {
  return picture && <img {...picture} className="stop-picture" alt={alt || title} sizes={sizes} loading="lazy" />;
}
