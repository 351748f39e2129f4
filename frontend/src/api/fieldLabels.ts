import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { capitalized, commaList } from "../ui/format";
import { labelIn } from "../ui/labels";
import { keysOf } from "./fields";

/** The fields that a form can get wrong. Any other is called by its name in the API. */
const FIELDS: Record<string, MessageDescriptor> = {
  st: msg`ST`,
  dx: msg`DX`,
  iq: msg`IQ`,
  ht: msg`HT`,
  hp: msg`HP`,
  fp: msg`FP`,
  dr: msg`DR`,
  db: msg`DB`,
  sm: msg`SM`,
  ep: msg`EP`,
  pd: msg`PD`,
  aim: msg`aim`,
  armor_divisor: msg`armor divisor`,
  attack: msg`attack`,
  behind: msg`behind`,
  count: msg`count`,
  damage: msg`damage`,
  deceptive_to: msg`deceptive to`,
  defense: msg`defense`,
  fights: msg`fights`,
  gives_up_at: msg`gives up at`,
  grazes: msg`grazes`,
  level: msg`level`,
  modifier: msg`modifier`,
  name: msg`name`,
  recoil: msg`recoil`,
  second_defense: msg`second defense`,
  seconds: msg`seconds`,
  seed: msg`seed`,
  shots: msg`shots`,
  skill: msg`skill`,
  skills: msg`skills`,
  spells: msg`spells`,
  text: msg`text`,
  toughness: msg`toughness`,
  traits: msg`traits`,
  turn_limit: msg`turn limit`,
  values: msg`values`,
  weapons: msg`weapons`,
  worn_dr: msg`worn dr`,
  yards: msg`yards`,
};

export const fieldLabel = (key: string) => labelIn(FIELDS, key);

/** For where no control's label is at hand: "Weapons 2, skill" for `stats.weapons[1].skill`. */
export function labelOf(path: string): string {
  const parts = path.split(".");
  const shown = parts.slice(parts.at(-2)?.endsWith("]") ? -2 : -1).map((part) => {
    const [key = "", index] = keysOf(part);
    return index ? `${fieldLabel(key)} ${Number(index) + 1}` : fieldLabel(key);
  });
  return capitalized(commaList(shown));
}
