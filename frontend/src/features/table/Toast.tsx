import { t } from "@lingui/core/macro";
import { useTable } from "../../live/table";

/** Why what the viewer tried came to nothing. It has a row of its own, and so covers nothing. */
export function Toast() {
  const { error, dismissError } = useTable();
  return (
    error && (
      <div className="toast row spread" role="alert">
        <span>{error}</span>
        <button onClick={dismissError}>{t`OK`}</button>
      </div>
    )
  );
}
