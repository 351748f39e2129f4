import { splitNumber } from "./words";

/** Where a name must be cut short, it keeps the number that tells a mook from his fellows. */
export function Name({ of, after = "" }: { of: string; after?: string }) {
  const [stem, number] = splitNumber(of);
  return (
    <>
      <span className="stem">{stem}</span>
      {number + after && <span className="ending">{number + after}</span>}
    </>
  );
}
