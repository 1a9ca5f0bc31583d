import { Link, useLocation } from "@remix-run/react";
import { useEffect, useRef, useState } from "react";
import type { CourseSettings } from "~/domain/courses/views";
import type { Picture } from "~/domain/files/picture";
import type { UploadRule } from "~/domain/files/upload";
import type { Artefact } from "~/domain/projects/artefacts/views";
import { type Section, sectionIn, sectionQuery } from "~/domain/projects/sections";
import { projectPath } from "~/domain/projects/views";
import { Form } from "~/ui/form";
import { useFormState } from "~/ui/form-state";
import { UploadField } from "~/ui/upload-field";
import { useScripted } from "~/ui/use-scripted";
import { useVideoFrames } from "../artefacts/use-video-frames";
import { useSite } from "../site/use-site";
import { AccessFields } from "./access-fields";
import { CoverFields, DetailFields } from "./detail-fields";
import { FigureProvider } from "./figure-store";
import { ImpactFields } from "./impact-fields";
import { LivePreview } from "./live-preview";
import { SaveBar } from "./save-bar";
import { Sections } from "./sections";
import { TemplateFields } from "./template-fields";
import { WorkFields } from "./work-fields";
import { WritingField } from "./writing-field";

interface ProjectFormProps {
  values: Record<string, unknown>;
  /** A new project has none. */
  saved?: { id: string; course: CourseSettings | null; image: Picture | null; artefacts: Artefact[]; savedAt: Date };
  rules: Record<"course" | "image" | "artefact" | "word", UploadRule>;
}

export function ProjectForm({ values, saved, rules }: ProjectFormProps) {
  const { pathname, search, key } = useLocation();
  const addressed = sectionIn(new URLSearchParams(search));
  const [section, setSection] = useState(addressed);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the router may come to the same address again
  useEffect(() => setSection(addressed), [addressed, key]);
  const editor = useRef<HTMLDivElement>(null);
  const [artefacts, leavesTo] = [saved?.artefacts ?? [], saved ? projectPath(saved) : "/account/projects"];
  useVideoFrames(saved?.id, artefacts);

  // The router would load the page's data again, which fails offline.
  function choose(next: Section): void {
    history.replaceState(history.state, "", pathname + sectionQuery(next));
    setSection(next);
  }

  const sections = {
    work: { fields: <WorkFields course={saved?.course} courseRule={rules.course} /> },
    details: { hint: "All of these are optional.", fields: <DetailFields /> },
    "write-up": { fields: <WriteUpFields rule={rules.word} /> },
    process: {
      fields: (
        <>
          <WritingField name="process_details" label="Process" hint="The decisions that you made, and why." />
          <TemplateFields />
        </>
      ),
    },
    impact: { hint: "Leave out what you did not measure.", fields: <ImpactFields /> },
    cover: {
      hint: "A file or a URL, not both. Without either, one is taken from the course, or from your first picture, PDF or video.",
      fields: <CoverFields image={saved?.image} rule={rules.image} />,
    },
    access: {
      fields: (
        <AccessFields
          hasPassword={Boolean(values.is_password_protected)}
          wasProtected={Boolean(values.was_protected)}
        />
      ),
    },
  };
  return (
    <div ref={editor} className="project-editor">
      <Form
        hasFiles
        values={values}
        action={pathname + sectionQuery(section)}
        savedAt={leavesTo}
        writer={useSite().member?.username}
      >
        <FigureProvider saved={artefacts} rule={rules.artefact}>
          <SaveBar saved={saved} />
          <Sections current={section} onChoose={choose} sections={sections} footer={<Cancel to={leavesTo} />} />
        </FigureProvider>
      </Form>
      <LivePreview id={saved?.id} section={section} editor={editor} />
    </div>
  );
}

function WriteUpFields({ rule }: { rule: UploadRule }) {
  const scripted = useScripted();
  // With scripts, the editor has a button for it. A file that was chosen before they came must stay.
  const [isChosen] = useState(Boolean(useFormState().held.word_file));
  const hint = `The problem, the learners and your own role.${scripted ? " Paste from Word, Google Docs or your old site, pictures and all." : " To add pictures, use “Add artefacts” in The work."}`;
  return (
    <>
      <WritingField name="content" label="Content" hint={hint} />
      {(!scripted || isChosen) && (
        <UploadField
          name="word_file"
          label="Start from a Word file"
          hint={`A .docx of up to ${rule.limit}. When you save, its text and pictures follow what is above.`}
          accept=".docx"
          sendTo="/hold/writeUp"
          rule={rule}
        />
      )}
    </>
  );
}

function Cancel({ to }: { to: string }) {
  return (
    <Link to={to} className="button quiet" onClick={useFormState().draft?.forget}>
      Cancel
    </Link>
  );
}
