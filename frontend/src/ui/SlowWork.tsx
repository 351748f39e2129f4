import { useEffect, useRef } from "react";
import { type ShownProgress, useProgress } from "../api/progress";

const DOING: Record<ShownProgress["doing"], string> = {
  sending: "Sending the file",
  waiting: "Waiting for other work",
  importing: "Importing the campaign",
  erasing: "Clearing up",
  reading_file: "Reading the file",
  reading_log: "Reading the log",
  drawing: "Preparing the picture",
  fighting: "Playing the fight",
  working_out: "Working it out",
  passing_time: "Time is passing",
};

function Bar({ doing, done, of }: ShownProgress) {
  const box = useRef<HTMLDivElement>(null);
  // Only a popover is drawn above an open dialog.
  useEffect(() => box.current?.showPopover?.(), []);
  return (
    <div className="slow-work amount" popover="manual" role="status" ref={box}>
      <span>{DOING[doing]}…</span>
      {/* A screen reader would call out every change. */}
      <span aria-hidden>{of > 0 && `${Math.floor((100 * done) / of)}%`}</span>
      <progress aria-label={DOING[doing]} value={of ? done : undefined} max={of || undefined} />
    </div>
  );
}

export function SlowWork() {
  const progress = useProgress();
  return progress && <Bar {...progress} />;
}
