import { Link } from "@remix-run/react";
import type { CourseSettings } from "~/domain/courses/views";
import type { UploadRule } from "~/domain/files/upload";
import { Checkbox, FormSection, PasswordField, TextArea, TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { CourseFields } from "../courses/course-fields";

interface ProjectFormProps {
  values?: Record<string, unknown>;
  course?: CourseSettings | null;
  courseRule: UploadRule;
  submitLabel: string;
  cancelTo: string;
}

export function ProjectForm({ values, course, courseRule, submitLabel, cancelTo }: ProjectFormProps) {
  const hasPassword = Boolean(values?.is_password_protected);
  return (
    <Form hasFiles values={{ ...values, launch_page: course?.launchPage }}>
      <FormSection title="Course" hint="Visitors play it in their browser, with no sign-in.">
        <CourseFields course={course} rule={courseRule} titleField="title" />
      </FormSection>
      <FormSection title="About the project">
        <TextField name="title" label="Title" required />
        <TextArea
          name="description"
          label="Description"
          hint="A sentence or two. Its first 100 characters appear on the project's card."
        />
      </FormSection>
      <FormSection title="Who can see it">
        <Checkbox
          name="is_password_protected"
          label="Protect this project"
          hint="Visitors see only its card until they give the password."
        >
          <PasswordField
            name="password"
            label="Password"
            hint={hasPassword && "Leave it blank to keep the current password."}
            autoComplete="new-password"
          />
          <Checkbox
            name="members_skip_password"
            label="Let signed-in members straight in"
            hint="Anyone who can sign up here could then see it."
          />
        </Checkbox>
      </FormSection>
      <div className="form-actions">
        <Submit>{submitLabel}</Submit>
        <Link to={cancelTo} className="button quiet">
          Cancel
        </Link>
      </div>
    </Form>
  );
}
