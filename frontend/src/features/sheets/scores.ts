import { msg } from "@lingui/core/macro";
import { formatNumber } from "../../ui/format";
import { labelIn, verbatim } from "../../ui/labels";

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

/** The names by which the server rolls them. They are ids, whatever the reader's language. */
export const ATTRIBUTE_CHECKS: Partial<Record<ScoreName, string>> = {
  st: verbatim("ST"),
  dx: verbatim("DX"),
  iq: verbatim("IQ"),
  ht: verbatim("HT"),
  will: verbatim("Will"),
  per: verbatim("Per"),
};

/** "ST 12" and so on, for those that have a value. */
export const labeledScores = (values: Partial<Record<ScoreName, string | number | null>>) =>
  Object.entries(values).flatMap(([score, value]) =>
    value === null || value === undefined
      ? []
      : `${labelIn(SCORES, score)}\u00a0${typeof value === "number" ? formatNumber(value) : value}`,
  );
