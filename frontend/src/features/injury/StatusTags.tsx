import { t } from "@lingui/core/macro";
import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { seatNotes } from "../mounts/words";
import { ailments, circumstances } from "./words";

export function StatusTags({ of }: { of: CharacterView }) {
  const { encounter, characters } = useTable().state;
  const skipped = encounter?.skipped.includes(of.id) ? [t`skipped`] : [];
  const tags = [
    ...ailments(of, Boolean(encounter)).map((word) => ({ word, className: "tag bad" })),
    ...[...seatNotes(of, characters), ...circumstances(of), ...skipped].map((word) => ({
      word,
      className: "tag",
    })),
  ];
  return tags.length ? (
    <span className="tags">
      {tags.map(({ word, className }, index) => (
        <span key={index} className={className}>
          {word}
        </span>
      ))}
    </span>
  ) : null;
}
