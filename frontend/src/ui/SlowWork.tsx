import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import { useEffect, useRef } from "react";
import { type ShownProgress, useProgress } from "../api/progress";
import { roundedPercent } from "./format";

const DOING: Record<ShownProgress["doing"], MessageDescriptor> = {
  sending: msg`Sending the file`,
  waiting: msg`Waiting for other work`,
  importing: msg`Importing the campaign`,
  erasing: msg`Clearing up`,
  reading_file: msg`Reading the file`,
  reading_log: msg`Reading the log`,
  drawing: msg`Preparing the picture`,
  fighting: msg`Playing the fight`,
  working_out: msg`Working it out`,
  passing_time: msg`Time is passing`,
};

function Bar({ doing, done, of }: ShownProgress) {
  const box = useRef<HTMLDivElement>(null);
  // Only a popover is drawn above an open dialog.
  useEffect(() => box.current?.showPopover?.(), []);
  return (
    <div className="slow-work amount" popover="manual" role="status" ref={box}>
      <span>{t(DOING[doing])}…</span>
      {/* A screen reader would call out every change. */}
      <span aria-hidden>{of > 0 && roundedPercent(Math.floor((100 * done) / of) / 100)}</span>
      <progress aria-label={t(DOING[doing])} value={of ? done : undefined} max={of || undefined} />
    </div>
  );
}

export function SlowWork() {
  const progress = useProgress();
  return progress && <Bar {...progress} />;
}
