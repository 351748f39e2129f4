import { useTable } from "../../live/table";
import { Check, Field, Form, type Values } from "../../ui/Form";

/** Lays out a map, or resizes the one that there is. */
export function MapSize({ onDone }: { onDone?(): void }) {
  const { state, send } = useTable();
  const rows = state.map?.terrain;
  const lay = (values: Values) =>
    send({
      type: "set_map",
      columns: Number(values.text("columns")),
      rows: Number(values.text("rows")),
      fog: values.has("fog"),
    }).then(onDone);
  const side = { type: "number", inputMode: "numeric", min: 1, max: 200, required: true } as const;
  return (
    <Form submit={rows ? "Resize" : "Lay out a map"} onSubmit={lay}>
      <div className="row fields">
        <Field label="Columns" name="columns" defaultValue={rows?.[0]?.length ?? 24} {...side} />
        <Field label="Rows" name="rows" defaultValue={rows?.length ?? 20} {...side} />
      </div>
      <Check
        label={rows ? "Fog the new hexes" : "Under fog"}
        hint="Players get nothing of it until you lift the fog."
        name="fog"
      />
    </Form>
  );
}
