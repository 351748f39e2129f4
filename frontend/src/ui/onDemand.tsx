import { t } from "@lingui/core/macro";
import { lazy, Suspense, type ComponentType } from "react";

/** A component whose script is fetched when it is first drawn. `className` keeps its place till then. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  className?: string,
) {
  const Missing = () => <NotLoaded className={className} />;
  const Loaded = lazy(() => load().catch(() => ({ default: Missing })));
  return function OnDemand(props: Props) {
    return (
      <Suspense fallback={<Loading className={className} />}>
        <Loaded {...props} />
      </Suspense>
    );
  };
}

function Loading({ className = "loading" }: { className?: string }) {
  return (
    <div className={className}>
      <p className="late tag">{t`Loading…`}</p>
    </div>
  );
}

/** The network failed, or an upgrade has replaced the script. Only a reload mends both. */
function NotLoaded({ className = "not-loaded" }: { className?: string }) {
  return (
    <div className={className}>
      <p className="notice row spread" role="alert">
        {t`Part of this page did not load.`}
        <button onClick={() => location.reload()}>{t`Reload the page`}</button>
      </p>
    </div>
  );
}
