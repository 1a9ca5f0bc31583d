import { useLoaderData } from "@remix-run/react";
import { DomainSteps } from "~/components/domains/domain-steps";
import { claimDomain, domainForm, domainStatus, removeDomain, savedDomain } from "~/domain/own-domains/claims.server";
import { checkDomain } from "~/domain/own-domains/proofs.server";
import { findDomain } from "~/domain/own-domains/records.server";
import { DOMAIN_PATH } from "~/domain/own-domains/views";
import { portfolioPath } from "~/domain/portfolios/views";
import { formValues } from "~/domain/revisions.server";
import { forMembers } from "~/http/audience.server";
import { formHandler, submitOneOf } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { limitAction } from "~/http/rate-limits.server";
import { rowAction } from "~/http/row-actions.server";
import { Refusal } from "~/platform/refusal";
import { FormSection, TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { DeleteControl } from "~/ui/list-controls";

export const loader = forMembers(({ viewer: { member, origins } }) => ({
  status: domainStatus(origins, member.id),
  values: formValues(savedDomain(member.id)),
  usualUrl: origins.app + portfolioPath(member),
}));

export const action = forMembers((context) => {
  const { request, viewer } = context;
  const memberId = viewer.member.id;
  const refuseIfChanged = (seen: string): void => {
    if (findDomain(memberId)?.name !== seen) throw new Refusal(`${seen.slice(0, 253)} is no longer your domain here.`);
  };
  return submitOneOf(request, {
    save: formHandler(
      domainForm,
      ({ domain }) => {
        const hadOne = Boolean(findDomain(memberId));
        if (!domain && !hadOne) throw new Refusal("Give a domain such as example.com.", { field: "domain" });
        claimDomain(viewer, domain);
        return redirectWithNotice(request, DOMAIN_PATH, domain ? "Domain saved." : "Domain removed.");
      },
      () => savedDomain(memberId),
    ),
    check: rowAction(context, async (name) => {
      refuseIfChanged(name);
      await limitAction(request, "domainCheck");
      await checkDomain(memberId, viewer.origins.app);
      return "Checked just now.";
    }),
    remove: rowAction(context, (name) => {
      refuseIfChanged(name);
      removeDomain(memberId);
      return "Domain removed.";
    }),
  });
});

export { clientAction } from "~/components/site/client-action";

export default function Domain() {
  const { status, values, usualUrl } = useLoaderData<typeof loader>();
  return (
    <>
      <div className="intro">
        <h2>Your own domain</h2>
        <p className="hint">
          Show your portfolio at an address that you own. <a href={usualUrl}>{usualUrl}</a> keeps working, and so do
          your share links and review links.
        </p>
      </div>
      {status && <DomainSteps status={status} />}
      <FormSection
        title={status ? "Change or remove it" : "Add a domain"}
        hint={
          status
            ? "Links to the old address stop working at once."
            : "Buy one from any registrar first. The next step shows what to set there."
        }
      >
        <Form key={status?.name} intent="save" values={values} savedAt={DOMAIN_PATH}>
          <TextField
            name="domain"
            label="Domain"
            hint="Such as example.com or portfolio.example.com. With and without www are two different names."
            inputMode="url"
            autoCapitalize="none"
            spellCheck={false}
          />
          <div className="actions">
            <Submit className={status ? "button" : undefined}>{status ? "Change Domain" : "Add Domain"}</Submit>
          </div>
        </Form>
        {status && (
          <div className="actions">
            <DeleteControl
              id={status.name}
              name={status.shownName}
              verb="Remove"
              question={`Stop using ${status.shownName}? Links to it will no longer show your portfolio.`}
            />
          </div>
        )}
      </FormSection>
    </>
  );
}
