import { BUILT_IN, canonicalLabels, type LabelKind, withoutVendor } from "~/domain/labels/labels";
import type { FieldProps } from "~/ui/field";
import { Picker } from "~/ui/picker";

export function LabelPicker({ kind, ...field }: FieldProps & { kind: LabelKind }) {
  return (
    <Picker
      {...field}
      options={BUILT_IN[kind]}
      tidy={(typed) => canonicalLabels(kind, typed)}
      shortName={withoutVendor}
    />
  );
}
