import type { DnsRecord } from "~/domain/own-domains/views";
import { CopyButton } from "~/ui/copy-button";

/** Registrars ask for a name without its zone, and for `@` where nothing is left. */
export function RecordCard({ record: { type, name, value }, zone }: { record: DnsRecord; zone: string }) {
  const shortName = name === zone ? "@" : name.slice(0, -zone.length - 1);
  return (
    <>
      <dl className="dns-record">
        <div>
          <dt>Type</dt>
          <dd>
            <code>{type}</code>
          </dd>
        </div>
        {Object.entries({ Name: shortName, Value: value }).map(([label, text]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <code>{text}</code>
              <CopyButton text={text} label={`Copy ${label.toLowerCase()}`} className="button quiet" />
            </dd>
          </div>
        ))}
      </dl>
      <p className="hint">If you are asked for the whole name, it is {name}.</p>
    </>
  );
}
