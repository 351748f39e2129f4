import { t } from "@lingui/core/macro";
import { usePreference } from "../../ui/preference";
import { type Attention, sound, useAttentionSignals } from "./attention";

export function Bell({ attention }: { attention?: Attention }) {
  const [audible, setAudible] = usePreference("sound", false);
  useAttentionSignals(attention, audible);
  return (
    <button
      className="quiet bell"
      aria-label={t`Sound when I am needed`}
      title={t`Sound when I am needed`}
      aria-pressed={audible}
      onClick={() => {
        setAudible(!audible);
        if (!audible) sound("turn");
      }}
    >
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d="M5 17c2-2 2-4 2-7a5 5 0 0 1 10 0c0 3 0 5 2 7zM10 20h4" />
        {!audible && <path d="M4 4l16 16" />}
      </svg>
    </button>
  );
}
