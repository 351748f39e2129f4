import { msg, t } from "@lingui/core/macro";
import { Link, useLocation } from "wouter";
import { translated } from "../../ui/labels";
import { address, type Scope, useAddress } from "./address";
import { useJournal } from "./queries";

const VIEWS = { replay: msg`Replay`, stats: msg`Statistics`, search: msg`Search` };

/** The ways to look at one stretch of play. */
export function Views({ of, name }: { of: Scope; name: string }) {
  const [location] = useLocation();
  return (
    <nav className="views" aria-label={name}>
      {Object.entries(translated(VIEWS)).map(([view, label]) => (
        <Link
          key={view}
          className="button"
          href={address(`/review/${view}`, of)}
          aria-current={location === `/review/${view}` ? "page" : undefined}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}

/** Chooses the stretch, and the way to look at it. */
export function ReviewBar() {
  const [location, navigate] = useLocation();
  const { scope, params } = useAddress();
  const filters = { ...Object.fromEntries(params), session: "", encounter: "", at: "", card: "" };
  const journal = useJournal();
  const { session, encounter } = scope;
  const lacks = (list: { id: number }[], id?: number) =>
    id !== undefined && !list.some((each) => each.id === id);
  const isGone =
    journal && (lacks(journal.sessions, session) || lacks(journal.encounters, encounter));
  const option = (of: Scope, name: string) => (
    <option key={address("", of)} value={address("", of)}>
      {name}
    </option>
  );
  const fightsOf = (sitting: number | null) =>
    journal?.encounters
      .filter((each) => (each.session ?? null) === sitting)
      .map(({ id, name }) => option({ encounter: id }, name));

  return (
    <div className="review-bar">
      <select
        aria-label={t`What to review`}
        value={address("", scope)}
        onChange={({ target }) =>
          navigate(
            address(location, {
              ...filters,
              ...Object.fromEntries(new URLSearchParams(target.value)),
            }),
          )
        }
      >
        {isGone && option(scope, encounter ? t`A fight that is gone` : t`An unknown game session`)}
        {option({}, t`The whole campaign`)}
        {journal?.sessions.toReversed().map(({ id, name }) => (
          <optgroup key={id} label={name}>
            {option({ session: id }, t`${name}: all of it`)}
            {fightsOf(id)}
          </optgroup>
        ))}
        {fightsOf(null)}
      </select>
      <Views of={scope} name={t`Review`} />
    </div>
  );
}
