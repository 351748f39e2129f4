interface Named {
  name: string;
}

/** The rows as `edited` since they were `opened`, with what others have done to them by `now`. */
export function rebased<Row extends Named>(opened: Row[], edited: Row[], now: Row[]): Row[] {
  const alike = (row: Row) => (other: Row) => JSON.stringify(other) === JSON.stringify(row);
  const theirs = now.filter((row) => !opened.some(alike(row)));
  const theirsFor = (row: Row) => theirs.find(({ name }) => name === row.name);
  const kept = edited.flatMap((row) =>
    !opened.some(alike(row)) || now.some(alike(row)) ? row : (theirsFor(row) ?? []),
  );
  const known = new Set([...opened, ...edited].map(({ name }) => name));
  return [...kept, ...theirs.filter(({ name }) => !known.has(name))];
}
