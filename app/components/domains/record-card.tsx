import type { DnsRecord } from "~/domain/own-domains/views";
import { CopyButton } from "~/ui/copy-button";

export function RecordCard({ record: { type, name, value } }: { record: DnsRecord }) {
  return (
    <dl className="dns-record">
      <div>
        <dt>Type</dt>
        <dd>
          <code>{type}</code>
        </dd>
      </div>
      {Object.entries({ Name: name, Value: value }).map(([label, text]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <code>{text}</code>
            <CopyButton text={text} label={`Copy ${label.toLowerCase()}`} className="button quiet" />
          </dd>
        </div>
      ))}
    </dl>
  );
}
