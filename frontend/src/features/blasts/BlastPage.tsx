import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "wouter";
import { useCatalog } from "../../api/catalog";
import { api, unwrap } from "../../api/client";
import { Alert, Field, Form } from "../../ui/Form";
import { decimal } from "../../ui/format";
import { verbatim } from "../../ui/labels";
import { Header, Page } from "../../ui/Shell";

const EXAMPLE = verbatim("8d cr ex [3d]");

const SHORT_NAMES: Record<string, MessageDescriptor> = {
  fragmentation: msg`Fragmentation`,
  concussion: msg`Concussion`,
  fragmentation_tl6: msg`TL6 fragmentation`,
  concussion_tl6: msg`TL6 concussion`,
  black_powder: msg`Black powder`,
};

export default function BlastPage() {
  const [search, setSearch] = useSearchParams();
  const damage = search.get("damage") ?? EXAMPLE;
  const grenades = Object.entries(useCatalog()?.grenades ?? {}).filter(([, each]) => !each.area);
  const { data, error } = useQuery({
    queryKey: ["blast", damage],
    queryFn: () => unwrap(api.GET("/api/v1/rules/blast", { params: { query: { damage } } })),
  });
  const name = grenades.find(([, each]) => each.damage === data?.damage)?.[1].name;

  return (
    <>
      <Header />
      <Page
        title={data ? [name, data.damage].filter(Boolean).join(": ") : t`An explosive, by distance`}
      >
        <div className="screen-only stack">
          <Form
            key={damage}
            submit={t`Show`}
            className="row fields"
            onSubmit={async (values) => setSearch({ damage: values.text("damage") })}
          >
            <Field label={t`Damage`} name="damage" defaultValue={damage} required />
          </Form>
          <div className="row">
            {grenades.map(([id, each]) => (
              <button key={each.name} onClick={() => setSearch({ damage: each.damage })}>
                {SHORT_NAMES[id] ? t(SHORT_NAMES[id]) : each.name}
              </button>
            ))}
            <button className="quiet" onClick={() => print()}>
              {t`Print`}
            </button>
          </div>
        </div>
        <Alert>{error?.message}</Alert>
        {data && (
          <>
            <table className="distances">
              <thead>
                <tr>
                  {[t`Yards`, t`Divide the blast by`, t`Fragment skill`, t`Mean injury`].map(
                    (each) => (
                      <th key={each} scope="col">
                        {each}
                      </th>
                    ),
                  )}
                </tr>
              </thead>
              <tbody>
                {data.distances.map(({ yards, divisor, fragment_skill, mean_injury }) => (
                  <tr key={yards}>
                    <th scope="row">{yards}</th>
                    <td>{divisor ?? "–"}</td>
                    <td>{fragment_skill ?? "–"}</td>
                    <td>{decimal(mean_injury)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
            <p className="muted">
              <Trans>
                Add size and posture to the fragments’ skill. A success is one hit, and each full 3
                of margin one more. The mean is for a bare torso, standing in the open (B414-415).
              </Trans>
            </p>
          </>
        )}
      </Page>
    </>
  );
}
