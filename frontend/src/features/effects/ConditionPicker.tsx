import { t } from "@lingui/core/macro";
import { Fragment, useState } from "react";
import { useCatalog } from "../../api/catalog";
import type { OfferedCondition } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Check, Field, Form } from "../../ui/Form";
import { grouped } from "./words";

interface Props {
  /** None, for the scene. */
  characters: number[];
  onPlaced(): void;
}

/** One tap shows what a condition does, and another places it. */
export function ConditionPicker(props: Props) {
  const offered = useCatalog()?.conditions ?? [];
  const conditions = offered.filter((each) => props.characters.length || !each.needs_bearer);
  const [search, setSearch] = useState("");
  const [chosen, choose] = useState("");
  const wanted = search.trim().toLowerCase();
  const found = conditions.filter(({ name, does }) =>
    [name, ...does].join(" ").toLowerCase().includes(wanted),
  );
  return (
    <>
      <Field
        label={t`Find a condition`}
        type="search"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {grouped(found).map(({ title, members }) => (
        <fieldset key={title} className="row conditions">
          <legend>{title}</legend>
          {members.map((each) => (
            <Fragment key={each.entry}>
              <button
                aria-pressed={each.entry === chosen}
                onClick={() => choose(each.entry === chosen ? "" : each.entry)}
              >
                {each.name}
              </button>
              {each.entry === chosen && <Placing condition={each} {...props} />}
            </Fragment>
          ))}
        </fieldset>
      ))}
      {wanted && !found.length && <p className="empty">{t`No condition has those words.`}</p>}
    </>
  );
}

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

function Placing({ condition, characters, onPlaced }: Props & { condition: OfferedCondition }) {
  const { send } = useTable();
  return (
    <div className="panel" ref={reveal}>
      <Form
        submit={t`Place ${{ name: condition.name }}`}
        onSubmit={(values) =>
          send({
            type: "add_effect",
            condition: condition.entry,
            characters,
            seconds: values.number("seconds"),
            secret: values.has("secret"),
          }).then(onPlaced)
        }
      >
        <WhatItDoes condition={condition} />
        <div className="row fields">
          <Field label={t`Seconds, if not as usual`} name="seconds" type="number" min={1} />
          <SecretCheck characters={characters} />
        </div>
      </Form>
    </div>
  );
}

/** One that is `inflicted` lasts as long as its attack or spell says. */
export function WhatItDoes({
  condition,
  inflicted,
}: {
  condition: OfferedCondition;
  inflicted?: boolean;
}) {
  const { name, page, does, lasts } = condition;
  return (
    <div>
      <b>{name}</b> <small>{page}</small>
      <ul className="bullets">
        {does.map((sentence, index) => (
          <li key={index}>{sentence}</li>
        ))}
      </ul>
      {!inflicted && <small>{t`Lasts: ${lasts}`}</small>}
    </div>
  );
}

/** Nothing can be kept from the players about one whose numbers they have. */
export function SecretCheck({ characters }: { characters: number[] }) {
  const { state } = useTable();
  const hasNpc = characters.some((id) => state.characters[id]?.kind !== "pc");
  return (
    hasNpc && !state.options.open_numbers && <Check label={t`Secret from players`} name="secret" />
  );
}
