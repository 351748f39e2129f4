/** Whom a tap on a hex picks: first the target, if he is there. Each tap `again` goes on to the
 * next one, and then to nobody, which is the hex itself. */
export function pickedBy<Each>(there: Each[], target: Each | undefined, again: boolean) {
  const at = there.findIndex((each) => each === target);
  return there[again ? at + 1 : Math.max(at, 0)];
}
