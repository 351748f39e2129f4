import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { Link, useLocation } from "wouter";
import { api, unwrap } from "../../api/client";
import { everyPage } from "../../api/pages";
import { importCampaign } from "../../api/uploads";
import { FileButton } from "../../ui/FileButton";
import { Alert, Field, Form, type Values } from "../../ui/Form";
import { Header, Page } from "../../ui/Shell";
import { ROLES } from "../campaign/roles";

async function everyCampaign() {
  const pages = await everyPage(
    (offset?: number) =>
      unwrap(api.GET("/api/v1/campaigns", { params: { query: { offset, limit: 1000 } } })),
    ({ next }) => (next ? Number(new URL(next).searchParams.get("offset")) : null),
  );
  return pages.flatMap((page) => page.results);
}

export function CampaignsPage() {
  const [, navigate] = useLocation();
  const { data, error } = useQuery({
    queryKey: ["campaigns"],
    queryFn: everyCampaign,
  });

  async function create(values: Values) {
    const body = { name: values.text("name") };
    navigate(`/campaigns/${(await unwrap(api.POST("/api/v1/campaigns", { body }))).id}`);
  }

  async function bring(file: File) {
    const page = location.pathname;
    const { id } = await importCampaign(file);
    // It can take minutes, and he may have sat down at another table.
    if (location.pathname === page) navigate(`/campaigns/${id}/members`);
  }

  return (
    <>
      <Header />
      <Page title={t`Campaigns`}>
        <Alert>{error?.message}</Alert>
        {data?.length === 0 && (
          <p className="empty">{t`None yet. Start one below, or open the link that your GM sent.`}</p>
        )}
        <ul className="tiles">
          {data?.map((campaign) => (
            <li key={campaign.id}>
              <Link href={`/campaigns/${campaign.id}`} className="panel tile">
                <h2>{campaign.name}</h2>
                <span className="tag">
                  {campaign.archived ? t`Archived` : t(ROLES[campaign.role])}
                </span>
              </Link>
            </li>
          ))}
        </ul>
        <section className="panel stack">
          <h2>{t`Run a new campaign`}</h2>
          <Form submit={t`Create campaign`} className="row fields" onSubmit={create}>
            <Field label={t`Campaign name`} name="name" maxLength={100} required />
          </Form>
          <div className="row">
            <p className="grow muted">{t`Or bring one from another server. You will be its GM.`}</p>
            <FileButton label={t`Import a campaign`} accept=".zip" plain onFile={bring} />
          </div>
        </section>
      </Page>
    </>
  );
}
