import { t } from "@lingui/core/macro";
import { useTable } from "../../live/table";

/** What players have asked the GM to allow. */
export function Requests() {
  const { state, isGm, busy, act } = useTable();
  const turnDown = (request: number) => act({ type: "override", request, granted: false });
  return state.requests.map(({ id, character, what, objections }) => (
    <section key={id} className={isGm ? "panel prompt stack" : "notice"} aria-label={t`Request`}>
      {isGm ? (
        <>
          <h2>{t`${{ name: state.characters[character]?.name ?? "" }} asks: ${what}`}</h2>
          <p className="muted">{objections.map(({ message }) => message).join(" ")}</p>
          <div className="row">
            <button
              className="primary"
              disabled={busy}
              onClick={() => act({ type: "override", request: id })}
            >
              {t`Allow it`}
            </button>
            <button disabled={busy} onClick={() => turnDown(id)}>
              {t`Say no`}
            </button>
          </div>
        </>
      ) : (
        <div className="row spread">
          <span className="grow">{t`You have asked the GM: ${what}.`}</span>
          <button className="quiet" disabled={busy} onClick={() => turnDown(id)}>
            {t`Withdraw`}
          </button>
        </div>
      )}
    </section>
  ));
}
