// A build keeps only each message's id, so one that `en.po` lacks would show as gibberish.
import { getCatalogs } from "@lingui/cli/api";
import { getConfig } from "@lingui/conf";

const [catalog] = await getCatalogs(getConfig());
const [used, listed] = [await catalog.collect(), await catalog.read("en")];

const onlyIn = (some, others, sign) =>
  Object.keys(some).flatMap((id) => (id in others ? [] : `${sign} ${some[id].message}`));
const differences = [...onlyIn(used, listed, "+"), ...onlyIn(listed, used, "-")];

if (differences.length) {
  throw new Error(["en.po is out of date: run `npm run extract`.", ...differences].join("\n"));
}
