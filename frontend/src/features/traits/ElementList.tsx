import "./book.css";
import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { TraitVocabulary } from "../../api/schema.generated";
import { ElementFields } from "./ElementFields";
import { type Element, STARTS } from "./elements";
import type { Verdict } from "./queries";

/** Its `key` stays with it when an earlier one is removed. */
export interface Part {
  key: number;
  element: Element;
}

interface Props {
  parts: Part[];
  vocabulary: TraitVocabulary;
  /** An effect may do without elements, so none are offered until they are asked for. */
  inEffect?: boolean;
  verdictOf(key: number, place: number): Verdict | undefined;
  onChange(parts: Part[]): void;
}

export function ElementList({ parts, vocabulary, inEffect, verdictOf, onChange }: Props) {
  const [isAdding, setAdding] = useState(false);
  const [nextKey, setNextKey] = useState(parts.length);
  const isFirst = !parts.length && !inEffect;

  function add(element: Element) {
    onChange([...parts, { key: nextKey, element }]);
    setNextKey(nextKey + 1);
    setAdding(false);
  }

  return (
    <>
      {parts.map(({ key, element }, place) => (
        <ElementFields
          key={key}
          {...{ element, vocabulary, inEffect }}
          number={place + 1}
          verdict={verdictOf(key, place)}
          onChange={(element) =>
            onChange(parts.map((each) => (each.key === key ? { key, element } : each)))
          }
          onRemove={() => onChange(parts.filter((each) => each.key !== key))}
        />
      ))}
      {isAdding || isFirst ? (
        <fieldset>
          <legend>{isFirst ? t`What does it do?` : t`What else does it do?`}</legend>
          <div className="picks">
            {STARTS.map(({ title, example, element }) => (
              <button key={title.id} type="button" onClick={() => add(element)}>
                {i18n._(title)}
                <small>{i18n._(example)}</small>
              </button>
            ))}
          </div>
        </fieldset>
      ) : (
        <button type="button" onClick={() => setAdding(true)}>
          {t`Add something else that it does`}
        </button>
      )}
    </>
  );
}
