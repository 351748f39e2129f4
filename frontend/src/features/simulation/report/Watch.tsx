import { Link, useLocation } from "wouter";
import type { Notable, VariantReport } from "../../../api/schema.generated";
import { Field, Form } from "../../../ui/Form";
import { address } from "../../review/address";

const NOTABLE: Record<keyof Notable, string> = {
  typical: "A typical one",
  worst: "The worst",
  best: "The best",
  longest: "The longest",
};

interface Props {
  id: number;
  variant: number;
  of: VariantReport;
  fights: number;
}

export function Watch({ id, variant, of: { notable }, fights }: Props) {
  const [, navigate] = useLocation();
  const page = (fight = 0) => address(`/simulations/${id}/fights/${fight}`, { variant });
  return (
    <section className="panel stack" aria-label="Watch a fight">
      <h2>Watch a fight</h2>
      <div className="row spread watch">
        <div className="row">
          {Object.entries(NOTABLE).map(([kind, label]) => (
            <Link key={kind} className="button" href={page(notable[kind as keyof Notable])}>
              {label}
            </Link>
          ))}
        </div>
        <Form
          className="row"
          submit="Watch"
          onSubmit={async (values) => navigate(page(values.number("fight")))}
        >
          <Field
            label="Or number"
            name="fight"
            type="number"
            min={0}
            max={fights - 1}
            placeholder="0"
          />
        </Form>
      </div>
    </section>
  );
}
