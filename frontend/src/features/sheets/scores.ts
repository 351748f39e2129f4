import { msg } from "@lingui/core/macro";
import { formatNumber } from "../../ui/format";
import { labelIn } from "../../ui/labels";

export const SCORES = {
  st: msg`ST`,
  dx: msg`DX`,
  iq: msg`IQ`,
  ht: msg`HT`,
  will: msg`Will`,
  per: msg`Per`,
  hp: msg`HP`,
  fp: msg`FP`,
  sm: msg`SM`,
  speed: msg`Speed`,
  move: msg`Move`,
  dodge: msg`Dodge`,
  parry: msg`Parry`,
  block: msg`Block`,
  reach: msg`Reach`,
  dr: msg`DR`,
  toughness: msg`Toughness`,
};

export type ScoreName = keyof typeof SCORES;

/* eslint-disable lingui/no-unlocalized-strings */
/** The names by which the server rolls them. They are ids, whatever the reader's language. */
export const ATTRIBUTE_CHECKS: Partial<Record<ScoreName, string>> = {
  st: "ST",
  dx: "DX",
  iq: "IQ",
  ht: "HT",
  will: "Will",
  per: "Per",
};
/* eslint-enable */

/** "ST 12" and so on, for those that have a value. */
export const labeledScores = (values: Partial<Record<ScoreName, string | number | null>>) =>
  Object.entries(values).flatMap(([score, value]) =>
    value === null || value === undefined
      ? []
      : `${labelIn(SCORES, score)}\u00a0${typeof value === "number" ? formatNumber(value) : value}`,
  );
