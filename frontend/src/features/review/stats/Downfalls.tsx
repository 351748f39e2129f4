import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import type { Downfall } from "../../../api/schema.generated";
import { Fold } from "../../../ui/Fold";
import { address, useAddress } from "../address";

const FATES = {
  dead: (name: string) => t`${name} died`,
  mortally_wounded: (name: string) => t`${name} was mortally wounded`,
  unconscious: (name: string) => t`${name} passed out`,
};

export function Downfalls({ of }: { of: Downfall[] }) {
  const { scope, number } = useAddress();
  return (
    <section className="panel stack downfalls" aria-label={t`Why they went down`}>
      <h2>{t`Why they went down`}</h2>
      {of.map(({ seq, card, name, fate, reason, losses }) => (
        <Fold key={seq} title={FATES[fate](name)} note={reason} open={Boolean(number("character"))}>
          <table>
            <tbody>
              {losses.map((loss, index) => (
                <tr key={index}>
                  <td>
                    <Link href={`/review/cards/${loss.card}`}>{loss.cause}</Link>
                  </td>
                  <td>{loss.harm}</td>
                  <td>{loss.hp !== null && <b>→&nbsp;{t`${{ hp: loss.hp }}\u00a0HP`}</b>}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <p className="card-links">
            <Link
              href={address("/review/replay", { ...scope, card })}
            >{t`Replay that moment`}</Link>
          </p>
        </Fold>
      ))}
    </section>
  );
}
