import { splitNumber } from "./names";

/** Where a name must be cut short, it keeps the number that tells a mook from his fellows. */
export function Name({ of }: { of: string }) {
  const [stem, number] = splitNumber(of);
  return (
    <>
      <bdi className="stem">{stem}</bdi>
      {number && <span className="ending">{number}</span>}
    </>
  );
}
