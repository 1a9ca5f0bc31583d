import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import type { Resume } from "~/domain/portfolios/views";
import { Day } from "~/ui/day";

export function ResumeRow({ resume, children }: { resume: Resume; children?: ReactNode }) {
  return (
    <div className="file-row resume">
      <FileText aria-hidden />
      <div>
        <strong dir="auto">{resume.name}</strong>
        <span className="hint">
          {resume.viewerUrl ? "PDF" : "Word document"}, updated <Day date={resume.updatedAt} />
        </span>
      </div>
      <a href={resume.url} className="button primary" target="_blank" rel="noopener">
        {resume.viewerUrl ? "View Resume" : "Download Resume"}
      </a>
      {children}
    </div>
  );
}
