import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { Answer, Choice, PromptView, Question } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Field, Form } from "../../ui/Form";
import { verbatim } from "../../ui/labels";
import { ScoreButton } from "../../ui/ScoreButton";
import { grazeText } from "../attacks/prospects";
import { rulingsOf, VictimFields } from "../blasts/VictimFields";
import { ContestProgress } from "../contests/ContestProgress";
import { Defenses } from "../defenses/Defenses";
import { EscapeHexes } from "../maps/EscapeHexes";
import type { Hex } from "../maps/geometry";
import { BlowSources } from "../second_chances/BlowSources";
import { SecondChance } from "../second_chances/SecondChance";
import { BlockingSpells } from "../spells/BlockingSpells";
import { focusPrompt } from "../table/keys/focus";
import { Keypad } from "./Keypad";
import { Requests } from "./Requests";

/** The prompts that wait for the viewer. */
export function Prompts() {
  const { state, isGm } = useTable();
  const own = state.prompts.filter((prompt) => !isGm || prompt.waits_for === "gm");
  // One who may interrupt needs his attacks in sight, not a prompt on top of them.
  const urgent = !isGm && own.some((each) => each.question && each.kind !== "interrupt");
  return (
    <div className={urgent ? "prompts stack urgent" : "prompts stack"} aria-live="assertive">
      <Requests />
      {own.map(
        (prompt) =>
          prompt.question && <Prompt key={prompt.id} prompt={prompt} question={prompt.question} />,
      )}
    </div>
  );
}

/** For the GM. They stay folded, so that he never answers for a player by a slip. */
export function PlayersPrompts() {
  const { characters, prompts } = useTable().state;
  return prompts.map(
    (prompt) =>
      prompt.waits_for === "player" &&
      prompt.question && (
        <details key={prompt.id} className="folded">
          <summary className="button">
            {t`Answer for ${{ name: characters[prompt.character]?.name ?? "" }}`}
            <small>{prompt.question.text}</small>
          </summary>
          <Prompt prompt={prompt} question={prompt.question} />
        </details>
      ),
  );
}

/** On a phone the prompt covers the log, so it tells of the wound that calls for these. */
const AFTER_A_WOUND: Question["purpose"][] = ["knockdown", "death"];

const rollForMe = ({ score }: Choice) => (score ? t`Roll for me, against` : t`Roll for me`);

export function Prompt({ prompt, question }: { prompt: PromptView; question: Question }) {
  const { state, cards, isGm, busy, act, send } = useTable();
  const mayType = isGm || state.options.real_dice;
  const who = state.characters[prompt.character];
  const prefersTyping = who?.controls?.real_dice;
  const held = prompt.kind === "held";
  const [typing, setTyping] = useState(Boolean(mayType && prefersTyping && !held));
  const { purpose } = question;
  const card = cards.find(({ id }) => id === prompt.exchange);
  const tug = purpose === "contest" && card?.tug;
  const [to, setTo] = useState<Hex>();
  const answer: Answer = { type: "answer", prompt: prompt.id, to };

  return (
    <section
      className={`panel prompt stack${held ? " held" : ""}`}
      aria-label={t`Prompt`}
      tabIndex={-1}
      ref={focusPrompt}
    >
      <h2>{question.text}</h2>
      {held && <p className="muted">{t`Only you can see this roll.`}</p>}
      {!held && card && (card.checks.length > 0 || AFTER_A_WOUND.includes(purpose)) && (
        <p>{card.title}</p>
      )}
      {tug && <ContestProgress of={tug} />}
      {prompt.kind === "defense" && <Defenses prompt={prompt.id} question={question} />}
      {prompt.kind === "defense" && who?.controls?.knows_spells && <BlockingSpells caster={who} />}
      {prompt.kind === "dive" && (
        <EscapeHexes label={t`Dive to`} of={question.ways} onChange={setTo} />
      )}
      {prompt.kind === "victims" && (
        <Form
          submit={t`Set it off`}
          onSubmit={(values) => send({ ...answer, victims: rulingsOf(values, "near") })}
        >
          <VictimFields blank="near" likely={question.victims} />
        </Form>
      )}
      {prompt.kind === "damage" && (
        <Form
          submit={t`Deal it`}
          className="row fields"
          onSubmit={(values) => send({ ...answer, damage: values.text("damage") })}
        >
          <Field label={t`Damage`} name="damage" placeholder={verbatim("3d burn")} required />
        </Form>
      )}
      {purpose && typing && (
        <Keypad
          dice={question.dice}
          disabled={busy}
          onEnter={(total) => act({ ...answer, dice: [{ purpose, total }] })}
        />
      )}
      {prompt.kind !== "defense" && prompt.kind !== "victims" && (
        <div className="choices">
          {question.choices.map((choice) => (
            <ScoreButton
              key={choice.id}
              label={typing && choice.id === "roll" ? rollForMe(choice) : choice.label}
              score={choice.score}
              chance={choice.odds?.success}
              prospects={grazeText(choice.odds)}
              disabled={busy}
              onClick={() => act({ ...answer, choice: choice.id })}
            />
          ))}
        </div>
      )}
      {isGm && (card?.kind === "attack" || prompt.kind === "victims") && (
        <BlowSources exchange={prompt.exchange} />
      )}
      <div className="row">
        {purpose && mayType && !typing && (
          <button className="quiet" onClick={() => setTyping(true)}>
            {held ? t`Change the dice` : t`Type real dice`}
          </button>
        )}
        {!isGm && <SecondChance />}
        {(isGm || prompt.dismissible) && (
          <button
            className="quiet"
            disabled={busy}
            onClick={() => act({ type: "cancel", prompt: prompt.id })}
          >
            {isGm ? t`Cancel the exchange` : t`Never mind`}
          </button>
        )}
      </div>
    </section>
  );
}
