import { t } from "@lingui/core/macro";
import { type ChangeEvent, useState } from "react";
import { Alert } from "./Form";

interface Props {
  label: string;
  accept?: string;
  plain?: boolean;
  onFile(file: File): Promise<unknown>;
  /** With this, several can be chosen at once. */
  onFiles?(files: File[]): Promise<unknown>;
}

export function FileButton({ label, accept, plain, onFile, onFiles }: Props) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");

  async function take({ target: input }: ChangeEvent<HTMLInputElement>) {
    const files = [...(input.files ?? [])];
    const [file] = files;
    if (!file) return;
    setBusy(true);
    setError("");
    const taken = onFiles && files.length > 1 ? onFiles(files) : onFile(file);
    await taken.catch((failure: Error) => setError(`${file.name}: ${failure.message}`));
    input.value = "";
    setBusy(false);
  }

  return (
    <>
      <label className={plain ? "button upload" : "button primary upload"}>
        {busy ? t`Reading…` : label}
        <input
          type="file"
          accept={accept}
          multiple={Boolean(onFiles)}
          disabled={busy}
          onChange={(event) => void take(event)}
        />
      </label>
      <Alert>{error}</Alert>
    </>
  );
}
