import type { HeadersFunction, MetaFunction } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { TourEditor } from "~/components/tours/tour-editor";
import { editProjectPath, projectPath } from "~/domain/projects/views";
import { forMembers } from "~/http/audience.server";
import { changeTour, type TourPageData, tourPage } from "~/http/tour-page.server";
import { Empty } from "~/ui/empty";

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Tour");

export const loader = forMembers(tourPage);

export const headers: HeadersFunction = ({ loaderHeaders }) => loaderHeaders;

export const action = forMembers(changeTour);

export { clientAction } from "~/components/site/client-action";

export default function ProjectTour() {
  const { course, ...page } = useLoaderData<() => TourPageData>();
  const { project } = page;
  return (
    <Page floatsNotices>
      <div className="heading-row">
        <h1>Tour</h1>
        <Link to={projectPath(project)} className="button">
          View project
        </Link>
      </div>
      <p className="lead">
        Take visitors straight to the best parts of “<bdi>{project.title}</bdi>”, with a word on why each is built that
        way.
      </p>
      {course ? (
        <TourEditor {...page} course={course} />
      ) : (
        <Empty action="Add a course" to={editProjectPath(project)}>
          A tour stops at places in a course, and this project has none.
          {page.stops.length > 0 && " Its stops are kept, and come back with a course that has their places."}
        </Empty>
      )}
    </Page>
  );
}
