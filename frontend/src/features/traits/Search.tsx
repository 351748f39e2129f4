import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { CatalogTrait } from "../../api/schema.generated";
import { Field } from "../../ui/Form";
import { commaList } from "../../ui/format";

const MOST_FOUND = 8;

interface SearchProps {
  entries: (Pick<CatalogTrait, "id" | "names" | "page"> & Partial<Pick<CatalogTrait, "support">>)[];
  likely?: string[];
  /** What it says when nothing is found. */
  missing: string;
  onChoose(name: string): void;
}

export function Search({ entries, likely = [], missing, onChoose }: SearchProps) {
  const [search, setSearch] = useState("");
  const sought = search.trim().toLowerCase();
  const placeIn = (name: string) => name.toLowerCase().indexOf(sought);
  const found = sought
    ? entries
        .flatMap((entry) => entry.names.map((name) => ({ entry, name })))
        .filter(({ name }) => placeIn(name) >= 0)
        .sort((one, other) => placeIn(one.name) - placeIn(other.name))
        .slice(0, MOST_FOUND)
    : likely
        .flatMap((id) => entries.filter((entry) => entry.id === id))
        .map((entry) => ({ entry, name: entry.names[0] ?? "" }));
  const support = {
    automated: t`automated`,
    reminder: t`a reminder`,
    none: t`no bearing on a fight`,
  };
  return (
    <>
      <Field
        label={t`Find it by its English name`}
        type="search"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {found.length > 0 && (
        <fieldset>
          <legend>{sought ? t`It is…` : t`It may be…`}</legend>
          <div className="picks">
            {found.map(({ entry, name }) => (
              <button key={name} onClick={() => onChoose(name)}>
                {name}
                <small>{commaList([entry.page, entry.support && support[entry.support]])}</small>
              </button>
            ))}
          </div>
        </fieldset>
      )}
      {sought && !found.length && <p className="empty">{missing}</p>}
    </>
  );
}
