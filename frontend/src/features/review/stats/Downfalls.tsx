import { Link } from "wouter";
import type { Downfall } from "../../../api/schema.generated";
import { Fold } from "../../../ui/Fold";
import { address, useAddress } from "../address";

const FATES = { dead: "died", mortally_wounded: "was mortally wounded", unconscious: "passed out" };

export function Downfalls({ of }: { of: Downfall[] }) {
  const { scope, number } = useAddress();
  return (
    <section className="panel stack downfalls" aria-label="Why they went down">
      <h2>Why they went down</h2>
      {of.map(({ seq, card, name, fate, reason, losses }) => (
        <Fold
          key={seq}
          title={`${name} ${FATES[fate]}`}
          note={reason}
          open={Boolean(number("character"))}
        >
          <table>
            <tbody>
              {losses.map((loss, index) => (
                <tr key={index}>
                  <td>
                    <Link href={`/review/cards/${loss.card}`}>{loss.cause}</Link>
                  </td>
                  <td>{loss.harm}</td>
                  <td>{loss.hp !== null && <b>→&nbsp;{loss.hp}&nbsp;HP</b>}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <p className="card-links">
            <Link href={address("/review/replay", { ...scope, card })}>Replay that moment</Link>
          </p>
        </Fold>
      ))}
    </section>
  );
}
