import type { MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { GUIDE } from "~/domain/discovery/guide.server";
import { forAnyone } from "~/http/audience.server";
import { Prose } from "~/ui/prose";

export const loader = forAnyone(() => GUIDE);

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Guide");

export default function Guide() {
  const { title, html } = useLoaderData<typeof loader>();
  return (
    <Page width="text">
      <h1>{title}</h1>
      <Prose html={html} />
    </Page>
  );
}
