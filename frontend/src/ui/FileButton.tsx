import { type ChangeEvent, useState } from "react";
import { Alert } from "./Form";

interface Props {
  label: string;
  accept?: string;
  onFile(file: File): Promise<unknown>;
}

export function FileButton({ label, accept, onFile }: Props) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");

  async function take({ target: input }: ChangeEvent<HTMLInputElement>) {
    const file = input.files?.[0];
    if (!file) return;
    setBusy(true);
    setError("");
    await onFile(file).catch((failure: Error) => setError(`${file.name}: ${failure.message}`));
    input.value = "";
    setBusy(false);
  }

  return (
    <>
      <label className="button primary upload">
        {busy ? "Reading…" : label}
        <input type="file" accept={accept} disabled={busy} onChange={(event) => void take(event)} />
      </label>
      <Alert>{error}</Alert>
    </>
  );
}
