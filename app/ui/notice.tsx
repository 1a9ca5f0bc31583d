import { CircleAlert, CircleCheck, Info } from "lucide-react";
import type { ReactNode } from "react";

export interface NoticeData {
  tone: "success" | "error" | "info";
  text: string;
  /** Where scripts run, it floats over the page for a moment. */
  brief?: boolean;
  /** For a page that has more to show than the message. */
  occasion?: "wizard-finished";
}

const ICONS = { success: CircleCheck, error: CircleAlert, info: Info };

export function Notice({ tone, children }: { tone: NoticeData["tone"]; children: ReactNode }) {
  const Icon = ICONS[tone];
  return (
    <div className={`notice ${tone}`} role={tone === "error" ? "alert" : "status"}>
      <Icon aria-hidden />
      <div>{children}</div>
    </div>
  );
}
