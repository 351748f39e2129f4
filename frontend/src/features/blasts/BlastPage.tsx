import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "wouter";
import { useCatalog } from "../../api/catalog";
import { api, unwrap } from "../../api/client";
import { Alert, Field, Form } from "../../ui/Form";
import { Header, Page } from "../../ui/Shell";

export default function BlastPage() {
  const [search, setSearch] = useSearchParams();
  const damage = search.get("damage") ?? "8d cr ex [3d]";
  const grenades = Object.values(useCatalog()?.grenades ?? {}).filter((each) => !each.area);
  const { data, error } = useQuery({
    queryKey: ["blast", damage],
    queryFn: () => unwrap(api.GET("/api/v1/rules/blast", { params: { query: { damage } } })),
  });
  const name = grenades.find((each) => each.damage === data?.damage)?.name;

  return (
    <>
      <Header />
      <Page
        title={data ? [name, data.damage].filter(Boolean).join(": ") : "An explosive, by distance"}
      >
        <div className="screen-only stack">
          <Form
            key={damage}
            submit="Show"
            className="row fields"
            onSubmit={async (values) => setSearch({ damage: values.text("damage") })}
          >
            <Field label="Damage" name="damage" defaultValue={damage} required />
          </Form>
          <div className="row">
            {grenades.map((each) => (
              <button key={each.name} onClick={() => setSearch({ damage: each.damage })}>
                {each.name.replace(" grenade", "")}
              </button>
            ))}
            <button className="quiet" onClick={() => print()}>
              Print
            </button>
          </div>
        </div>
        <Alert>{error?.message}</Alert>
        {data && (
          <>
            <table className="distances">
              <thead>
                <tr>
                  {["Yards", "Divide the blast by", "Fragment skill", "Mean injury"].map((each) => (
                    <th key={each} scope="col">
                      {each}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {data.distances.map(({ yards, divisor, fragment_skill, mean_injury }) => (
                  <tr key={yards}>
                    <th scope="row">{yards}</th>
                    <td>{divisor ?? "–"}</td>
                    <td>{fragment_skill ?? "–"}</td>
                    <td>{mean_injury.toFixed(1)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
            <p className="muted">
              Add size and posture to the fragments’ skill. A success is one hit, and each full 3 of
              margin one more. The mean is for a bare torso, standing in the open (B414-415).
            </p>
          </>
        )}
      </Page>
    </>
  );
}
