import { t } from "@lingui/core/macro";
import { useState } from "react";
import { api, unwrap } from "../../api/client";
import type { CheckOption } from "../../api/schema.generated";
import { usePreview } from "../../live/preview";
import { useTable } from "../../live/table";
import { Alert, SelectField } from "../../ui/Form";
import { ScoreButton } from "../../ui/ScoreButton";
import { Stepper } from "../../ui/Stepper";
import { Prompt } from "../prompts/Prompts";
import { CardView } from "../table/Cards";

export const secrecyOf = (chosen: string) => ({
  private: chosen === "private",
  blind: chosen === "blind",
});

/** The parts of a form that rolls from a sheet: how to roll, a button for a number, the result. */
export function useRolling(character: number, onRolled?: () => void) {
  const { send } = useTable();
  const [modifier, setModifier] = useState(0);
  const [secrecy, setSecrecy] = useState("open");
  const [rolling, setRolling] = useState(false);
  const [outcome, setOutcome] = useState<{ exchange?: number | null; error?: string }>({});
  const { data, error } = usePreview(["checks", character, modifier], (path) =>
    unwrap(
      api.GET("/api/v1/campaigns/{campaign}/characters/{id}/checks", {
        params: { path: { ...path, id: character }, query: { modifier } },
      }),
    ),
  );

  async function roll(name: string) {
    setRolling(true);
    try {
      const made = await send({ type: "check", character, name, modifier, ...secrecyOf(secrecy) });
      setOutcome({ exchange: made.events[0]?.exchange });
      onRolled?.();
    } catch (failure) {
      setOutcome({ error: (failure as Error).message });
    }
    setRolling(false);
  }

  return {
    checks: data?.checks,
    manner: (
      <div className="row fields">
        <Stepper label={t`Modifier`} value={modifier} onChange={setModifier} />
        <SelectField
          label={t`Seen by`}
          value={secrecy}
          onChange={({ target }) => setSecrecy(target.value)}
        >
          <option value="open">{t`Everyone`}</option>
          <option value="private">{t`Me and the GM`}</option>
          <option value="blind">{t`The GM (blind)`}</option>
        </SelectField>
      </div>
    ),
    button: ({ name, score, chance }: CheckOption, label = score.label) => (
      <ScoreButton
        key={name}
        {...{ label, score, chance }}
        disabled={rolling}
        onClick={() => void roll(name)}
      />
    ),
    result: (
      <div className="stack roll-result" aria-live="polite">
        <Alert>{outcome.error ?? error?.message}</Alert>
        {outcome.exchange && <Result exchange={outcome.exchange} />}
      </div>
    ),
  };
}

function Result({ exchange }: { exchange: number }) {
  const { state, cards } = useTable();
  const prompt = state.prompts.find((each) => each.exchange === exchange);
  const card = cards.find(({ id }) => id === exchange);
  if (prompt?.question) {
    return <Prompt key={prompt.id} prompt={prompt} question={prompt.question} />;
  }
  return card && <CardView card={card} />;
}
