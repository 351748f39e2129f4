import { useEffect } from "react";
import { onEveryTouch } from "../../ui/touches";

const FRAME_MS = 1_000;

/** Nobody touches a TV's page, so its display would sleep. Only a secure page gets a wake lock. */
export function useAwake() {
  useEffect(() => (navigator.wakeLock ? holdWakeLock() : playBlankVideo()), []);
}

function holdWakeLock() {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  function take() {
    if (!document.hidden) lock = navigator.wakeLock.request().catch(() => undefined);
  }
  take();
  document.addEventListener("visibilitychange", take);
  return () => {
    document.removeEventListener("visibilitychange", take);
    void lock?.then((held) => held?.release());
  };
}

/**
 * A playing video keeps the display on. Chrome wants it to fill much of the window, and Firefox
 * counts a mute one only if it is a stream. Safari wants sound, which only a touch can start.
 */
function playBlankVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const brush = canvas.getContext("2d");
  const stream = canvas.captureStream();
  const video = document.body.appendChild(document.createElement("video"));
  Object.assign(video, { className: "awake", ariaHidden: "true", muted: true, playsInline: true });
  video.srcObject = stream;
  let silence: AudioContext | undefined;

  function play() {
    brush?.fillRect(0, 0, canvas.width, canvas.height);
    if (video.paused) video.play().catch(() => (video.muted = true));
  }

  const stopListening = onEveryTouch(() => {
    if (!silence) {
      silence = new AudioContext();
      const [source, sink] = [
        silence.createConstantSource(),
        silence.createMediaStreamDestination(),
      ];
      source.offset.value = 0;
      source.connect(sink);
      source.start();
      video.srcObject = new MediaStream([...stream.getTracks(), ...sink.stream.getTracks()]);
    }
    void silence.resume();
    video.muted = false;
    play();
  });
  const timer = setInterval(play, FRAME_MS);
  play();
  return () => {
    stopListening();
    clearInterval(timer);
    video.remove();
    void silence?.close();
  };
}
