import { CircleCheck, Upload } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { listOf } from "./choices";
import { Field, type FieldProps } from "./field";
import { Checkbox } from "./fields";
import { type HeldFile, useField, useFormState } from "./form-state";
import { findHeld, type Sent, sendFile } from "./send-file";
import { useScripted } from "./use-scripted";

interface UploadFieldProps extends FieldProps {
  /** Where scripts send the file ahead of the form. */
  sendTo: string;
  accept: string;
  rule: { maxBytes: number; tooLarge: string };
  onHeld?: (held: HeldFile) => void;
  /** Set where the server keeps the file as soon as it arrives, so that removing it is part of the save. */
  isKept?: boolean;
}

/**
 * Without scripts the file goes with the form. With them it is sent as soon as it is chosen, and the form carries
 * only its id, in `<name>_held`.
 */
export function UploadField({ name, label, hint, sendTo, accept, rule, onHeld, isKept }: UploadFieldProps) {
  const form = useFormState();
  const saved = useField(name, Boolean(hint));
  const [restoredId] = useState(listOf(form.draft?.restored?.[`${name}_held`])[0]);
  const [held, setHeld] = useState<HeldFile | undefined>(
    restoredId ? { id: restoredId, name: "The file that you uploaded earlier", detail: "" } : form.held[name],
  );
  const [hasExpired, setExpired] = useState(false);
  const [error, setError] = useState<string | null>();
  const [sending, setSending] = useState<{ name: string; fraction: number }>();
  const attempt = useRef<AbortController>();

  const { errors, held: heldByServer } = form;
  useEffect(() => {
    if (!errors[name]) return;
    setError(undefined);
    setHeld(heldByServer[name]);
  }, [errors, heldByServer, name]);
  useEffect(() => () => attempt.current?.abort(), []);

  useEffect(() => {
    if (!restoredId) return;
    void findHeld(sendTo, restoredId).then((found) => {
      if (found === undefined) return;
      setHeld((now) => (now?.id === restoredId ? (found ?? undefined) : now));
      setExpired(found === null);
    });
  }, [restoredId, sendTo]);

  async function send(file: File): Promise<boolean> {
    attempt.current?.abort();
    attempt.current = new AbortController();
    const { signal } = attempt.current;
    setError(null);
    setSending({ name: file.name, fraction: 0 });
    const sent: Sent =
      file.size > rule.maxBytes
        ? { error: rule.tooLarge }
        : await sendFile(sendTo, file, signal, (fraction) => setSending({ name: file.name, fraction }));
    if (attempt.current?.signal === signal) setSending(undefined);
    if ("error" in sent) setError(sent.error);
    if ("held" in sent) {
      setHeld(sent.held);
      onHeld?.(sent.held);
    }
    return "held" in sent;
  }

  return (
    <Field field={{ ...saved, error: error === undefined ? saved.error : undefined }} label={label} hint={hint}>
      <div className="drop-zone" data-invalid={Boolean(error ?? (error === undefined && saved.error)) || undefined}>
        <Upload aria-hidden />
        <input
          type="file"
          accept={accept}
          {...saved.control}
          onChange={({ currentTarget: input }) => {
            const [file] = input.files ?? [];
            if (file) form.waitFor(send(file), "uploading");
            input.value = "";
          }}
        />
        <span className="hint">or drop it here</span>
      </div>
      <div role="alert">
        {error && (
          <p className="field-error">
            {error} {held && `“${held.name}” is still chosen.`}
          </p>
        )}
        {hasExpired && !held && !sending && (
          <p className="field-error">The file that you uploaded with this draft is no longer here. Choose it again.</p>
        )}
      </div>
      {sending && <UploadProgress {...sending} onCancel={() => attempt.current?.abort()} />}
      <div role="status">
        {held && !sending && (
          <Held key={held.id} name={name} file={held} onRemove={isKept ? undefined : () => setHeld(undefined)} />
        )}
      </div>
      {error && !held && <input type="hidden" name={`${name}_refusal`} value={error} />}
      {held && <input type="hidden" name={`${name}_held`} value={held.id} />}
    </Field>
  );
}

export function UploadProgress({ name, fraction, onCancel }: { name: string; fraction: number; onCancel: () => void }) {
  const arrived = fraction >= 1;
  return (
    <div className="file-row">
      <div>
        <strong>{name}</strong>
        <span className="hint">{arrived ? "Checking the file..." : `Uploading... ${Math.floor(fraction * 100)}%`}</span>
        <progress aria-label="Upload progress" value={arrived ? undefined : fraction} />
      </div>
      <button type="button" className="button quiet" onClick={onCancel}>
        Cancel upload
      </button>
    </div>
  );
}

function Held({ name, file, onRemove }: { name: string; file: HeldFile; onRemove?: () => void }) {
  const isScripted = useScripted();
  return (
    <div className="file-row ready">
      <CircleCheck aria-hidden />
      <div>
        <strong>{file.name}</strong>
        <span className="hint">Uploaded. {file.detail}</span>
      </div>
      {onRemove && isScripted ? (
        <button type="button" className="button quiet" onClick={onRemove}>
          Remove
        </button>
      ) : (
        <Checkbox name={`${name}_remove`} value={file.id} label="Remove this file" />
      )}
    </div>
  );
}
