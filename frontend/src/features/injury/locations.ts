import { msg } from "@lingui/core/macro";
import { labelIn } from "../../ui/labels";

/** Hit locations by id or kind, for where the server gives no name. */
const LOCATIONS = {
  torso: msg`torso`,
  random: msg`random`,
  vitals: msg`vitals`,
  skull: msg`skull`,
  brain: msg`brain`,
  eye: msg`eye`,
  eyes: msg`eyes`,
  face: msg`face`,
  neck: msg`neck`,
  groin: msg`groin`,
  arm: msg`arm`,
  right_arm: msg`right arm`,
  left_arm: msg`left arm`,
  leg: msg`leg`,
  right_leg: msg`right leg`,
  left_leg: msg`left leg`,
  hand: msg`hand`,
  foot: msg`foot`,
  foreleg: msg`foreleg`,
  midleg: msg`midleg`,
  hindleg: msg`hindleg`,
  extremity: msg`extremity`,
  wing: msg`wing`,
  tail: msg`tail`,
  fin: msg`fin`,
};

export function locationName(id: string): string {
  // An octopus's `arm_3_4`, a centaur's second `foot_2`.
  const [kind = "", ...numbers] = id.split(/_(?=\d)/);
  return [labelIn(LOCATIONS, kind), ...numbers].join(" ");
}
