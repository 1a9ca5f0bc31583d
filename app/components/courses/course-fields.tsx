import { Link } from "@remix-run/react";
import { Package } from "lucide-react";
import { coursePagePath } from "~/domain/courses/check-up/finding";
import type { CourseSettings } from "~/domain/courses/views";
import type { UploadRule } from "~/domain/files/upload";
import { Checkbox, Select } from "~/ui/fields";
import { UploadField } from "~/ui/upload-field";

interface CourseFieldsProps {
  course?: CourseSettings | null;
  rule: UploadRule;
  /** The id of a field that takes the course's own title, if it is still empty. */
  titleField: string;
  isKept?: boolean;
}

export function CourseFields({ course, rule, titleField, isKept }: CourseFieldsProps) {
  return (
    <>
      {course && <CurrentCourse course={course} />}
      <UploadField
        name="course_zip"
        label={course ? "Replace the course package" : "Course package"}
        hint={`The .zip that your authoring tool published, for the web or an LMS, an .h5p file or a single .html page. Up to ${rule.limit}.`}
        accept=".zip,.h5p,.html,.htm"
        sendTo="/hold/course"
        rule={rule}
        isKept={isKept}
        onHeld={({ title }) => suggestTitle(titleField, title)}
      />
    </>
  );
}

/** Fills in a field that is empty, or that holds only an earlier suggestion. */
export function suggestTitle(fieldId: string, title: string | undefined): void {
  const field = document.getElementById(fieldId);
  if (!title || !(field instanceof HTMLInputElement) || document.activeElement === field) return;
  if (field.value === "" || field.value === field.dataset.suggested) field.value = title;
  field.dataset.suggested = title;
}

function CurrentCourse({ course }: { course: CourseSettings }) {
  const options = course.pages.map((page) => ({
    value: page,
    label: page === course.foundPage ? `${page} (found automatically)` : page,
  }));
  return (
    <>
      <div className="file-row">
        <Package aria-hidden />
        <div>
          <strong>{course.name}</strong>
          <span className="hint">
            {course.detail} · <Link to={coursePagePath({ id: course.projectId })}>Check-up and versions</Link>
          </span>
        </div>
      </div>
      {options.length > 1 && (
        <Select
          name="launch_page"
          label="Launch page"
          hint="Change it only if the course starts in the wrong place."
          options={options}
        />
      )}
      <Checkbox
        name="remove_course"
        label="Remove this course from the project"
        hint={course.previousName && `Its previous version, “${course.previousName}”, is deleted with it.`}
      />
    </>
  );
}
