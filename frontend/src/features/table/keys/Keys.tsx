import { useEffect, useState } from "react";
import { useTable } from "../../../live/table";
import { Dialog } from "../../../ui/Dialog";
import { Check } from "../../../ui/Form";
import { usePreference } from "../../../ui/preference";
import { handleHotkey, showDigits } from "./hotkeys";

const EVERYONES = {
  "J K": "The next target, or the one before",
  "1 9": "The attack, defense or maneuver with that number",
  A: "The same attack again",
  "0 9 Enter": "At the keypad, the total of real dice",
  C: "Rolls, spells and gear",
  "/": "A typed command",
  "?": "This list",
};
const GMS = {
  N: "Next turn",
  E: "Adjust the target, or whoever is up",
  U: "Undo",
  Y: "Redo",
  R: "Ask for a roll",
  H: "Hold NPC rolls",
  S: "Scene",
  O: "Order",
};

function Keycaps({ of }: { of: string }) {
  const isRange = /^\d/.test(of);
  return of.split(" ").map((key, index) => (
    <span key={key}>
      {index === 1 && isRange ? " to " : " "}
      <kbd>{key}</kbd>
    </span>
  ));
}

/** The table's keys, and the sheet that lists them. */
export function Keys() {
  const { isGm } = useTable();
  const [isOn, setOn] = usePreference("keys", true);
  const [open, setOpen] = useState(false);
  useEffect(() => {
    if (!isOn) return;
    const hideDigits = showDigits();
    addEventListener("keydown", handleHotkey);
    return () => {
      hideDigits();
      removeEventListener("keydown", handleHotkey);
    };
  }, [isOn]);

  return (
    <>
      <button
        className="quiet keys"
        aria-label="Keys"
        aria-keyshortcuts="?"
        onClick={() => setOpen(true)}
      >
        ?
      </button>
      {open && (
        <Dialog title="Keys" onClose={() => setOpen(false)}>
          <table>
            <tbody>
              {Object.entries({ ...EVERYONES, ...(isGm && GMS) }).map(([keys, does]) => (
                <tr key={keys}>
                  <th scope="row">
                    <Keycaps of={keys} />
                  </th>
                  <td>{does}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <Check
            label="Use these keys"
            hint="Tab and Enter reach everything without them."
            checked={isOn}
            onChange={({ target }) => setOn(target.checked)}
          />
        </Dialog>
      )}
    </>
  );
}
