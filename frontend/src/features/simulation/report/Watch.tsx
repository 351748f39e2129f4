import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import { Link, useLocation } from "wouter";
import type { Notable, VariantReport } from "../../../api/schema.generated";
import { Field, Form } from "../../../ui/Form";
import { translated } from "../../../ui/labels";
import { address } from "../../review/address";

const NOTABLE: Record<keyof Notable, MessageDescriptor> = {
  typical: msg`A typical one`,
  worst: msg`The worst`,
  best: msg`The best`,
  longest: msg`The longest`,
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
    <section className="panel stack" aria-label={t`Watch a fight`}>
      <h2>{t`Watch a fight`}</h2>
      <div className="row spread watch">
        <div className="row">
          {Object.entries(translated(NOTABLE)).map(([kind, label]) => (
            <Link key={kind} className="button" href={page(notable[kind as keyof Notable])}>
              {label}
            </Link>
          ))}
        </div>
        <Form
          className="row"
          submit={t`Watch`}
          onSubmit={async (values) => navigate(page(values.number("fight")))}
        >
          <Field
            label={t`Or number`}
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
