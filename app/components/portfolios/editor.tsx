import { Link } from "@remix-run/react";
import { Circle, CircleCheck } from "lucide-react";
import type { Task } from "~/domain/portfolios/checklist.server";
import { THEME_NAMES, THEMES, type Theme } from "~/domain/portfolios/themes";
import { AVAILABILITIES, type Portfolio } from "~/domain/portfolios/views";
import { Checkbox, FormSection, Select } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { useField } from "~/ui/form-state";
import { ListPager, MoveButtons, RowButton } from "~/ui/list-controls";
import { Badges } from "../projects/card";
import { Cover } from "../projects/cover";
import { ThemePreview } from "./theme-preview";

const AVAILABILITY_OPTIONS = [
  { value: "", label: "Do not say" },
  ...Object.entries(AVAILABILITIES).map(([value, label]) => ({ value, label })),
];

/** Only what is still missing is listed. */
export function Checklist({ tasks }: { tasks: Task[] }) {
  const missing = tasks.filter(({ isDone }) => !isDone);
  return (
    <ul className="checklist">
      {missing.length === 0 && (
        <li>
          <CircleCheck aria-hidden /> Nothing is missing. It is ready to send.
        </li>
      )}
      {missing.map(({ text, to }) => (
        <li key={text + to}>
          <Circle aria-hidden /> <Link to={to}>{text}</Link>
        </li>
      ))}
    </ul>
  );
}

export function ProjectOrder({ projects, paging }: Pick<Portfolio, "projects" | "paging">) {
  const { page = 1, totalPages = 1 } = paging ?? {};
  const first = projects[0]?.isLead ? 1 : 0;
  return (
    <>
      <ol className="rows">
        {projects.map((project, index) => (
          <li key={project.id}>
            <div className="row-main with-thumb">
              <div className="thumb">
                <Cover palette={project.palette} title="" picture={project.cover} sizes="5rem" />
              </div>
              <Link to={project.path} dir="auto">
                {project.title}
              </Link>
              {project.isLead && <span className="badge">Lead</span>}
              <Badges project={project} />
            </div>
            <div className="row-acts">
              {!project.isLead && (
                <MoveButtons
                  id={project.id}
                  name={project.title}
                  isFirst={page === 1 && index === first}
                  isLast={page === totalPages && index === projects.length - 1}
                />
              )}
              <RowButton
                fields={{ intent: "move", way: project.isLead ? "unlead" : "lead", id: project.id }}
                label={`${project.isLead ? "Remove as lead" : "Make lead"}: ${project.title}`}
              >
                {project.isLead ? "Remove as lead" : "Make lead"}
              </RowButton>
            </div>
          </li>
        ))}
      </ol>
      <ListPager list={{ page, totalPages }} />
      <div className="actions">
        <Link to="/project/create" className="button">
          Add a project
        </Link>
        <Link to="/account/projects" className="button quiet">
          Manage projects
        </Link>
      </div>
    </>
  );
}

export function PortfolioSettings({ portfolio, values }: { portfolio: Portfolio; values: Record<string, unknown> }) {
  return (
    <Form intent="settings" values={values}>
      <FormSection title="Theme" hint="It applies to your portfolio and to each project.">
        <div className="theme-choices" role="radiogroup" aria-label="Theme">
          {THEME_NAMES.map((theme) => (
            <div key={theme} className="theme-choice">
              <ThemePreview portfolio={portfolio} theme={theme} />
              <label htmlFor={`theme-${theme}`}>
                <ThemeRadio theme={theme} /> {THEMES[theme].name}
              </label>
              <p className="hint">{THEMES[theme].about}</p>
            </div>
          ))}
        </div>
      </FormSection>
      <FormSection title="Being found">
        <Select name="availability" label="Availability" hint="Shown under your name." options={AVAILABILITY_OPTIONS} />
        <Checkbox
          name="is_out_of_search"
          label="Keep my portfolio out of search"
          hint="This site's search leaves out you and your work, and search engines are asked to. Your links still work."
        />
      </FormSection>
      <div className="form-actions">
        <Submit>Save Portfolio</Submit>
      </div>
    </Form>
  );
}

function ThemeRadio({ theme }: { theme: Theme }) {
  return (
    <input
      type="radio"
      id={`theme-${theme}`}
      name="theme"
      value={theme}
      defaultChecked={theme === useField("theme", false).text}
    />
  );
}
