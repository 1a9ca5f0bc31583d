import { Link } from "@remix-run/react";
import type { PlayableCourse } from "~/domain/courses/views";
import type { ProjectCard } from "~/domain/projects/views";
import { Player } from "../courses/player";
import { ProjectCover } from "../projects/cover";
import type { Tour } from "../tours/tour";

export interface PlayableSample {
  project: ProjectCard;
  course: PlayableCourse;
  tour: Tour;
}

const FACTS = {
  Status: "Not started",
  Score: "None yet",
  Time: "None yet",
  Bookmark: "None yet",
  "Questions answered": "Each answer, right or wrong",
  Log: "Every call that the course makes",
};

/** A course that plays on the landing page, beside its LMS panel. */
export function SampleCourse({ project, course, tour }: PlayableSample) {
  const cover = (
    <>
      <ProjectCover project={project} isAlone />
      <PanelAtRest />
    </>
  );
  return (
    <figure className="sample-course">
      <figcaption>
        <strong>Sample course</strong> <Link to={project.path}>{project.title}</Link>, by an invented designer
      </figcaption>
      <Player key={course.id} course={course} cover={cover} tour={tour} opensPanel />
    </figure>
  );
}

/** Holds the panel's place, since nothing of the stage loads before a press. */
function PanelAtRest() {
  return (
    <div className="panel-at-rest">
      <strong>What the LMS sees</strong>
      <p className="hint">
        <span className="on-wide">Press Play, and this panel fills in live as you take the course.</span>
        <span className="on-phone">Press Simulate LMS to watch the status, score and answers arrive as you play.</span>
      </p>
      <dl>
        {Object.entries(FACTS).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
