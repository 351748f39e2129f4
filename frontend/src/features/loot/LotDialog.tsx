import { t } from "@lingui/core/macro";
import type { ComponentProps } from "react";
import type { CharacterView, LotView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { ItemForm } from "../gear/ItemForm";
import { useSheet } from "../sheets/sheet";

interface Props {
  of?: LotView;
  /** Whose body has the places that armor can cover. */
  anyone?: CharacterView;
  onClose(): void;
}

type FormProps = Omit<ComponentProps<typeof ItemForm>, "locations">;

export default function LotDialog({ of, anyone, onClose }: Props) {
  const { send, act } = useTable();
  const lot = of?.id ?? 0;
  const form: FormProps = {
    of,
    loose: true,
    onAdd: (fields) => send({ type: "add_loot", ...fields }),
    onEdit: (changes) => send({ type: "edit_loot", lot, ...changes }),
    onDone: onClose,
  };

  function remove() {
    act({ type: "remove_loot", lot });
    onClose();
  }

  return (
    <Dialog title={of ? t`Edit ${{ name: of.item.name }}` : t`Add to the stash`} onClose={onClose}>
      {anyone ? <Fitted to={anyone} {...form} /> : <ItemForm locations={[]} {...form} />}
      {of && (
        <button className="quiet" onClick={remove}>
          {t`Remove`}
        </button>
      )}
    </Dialog>
  );
}

function Fitted({ to, ...form }: FormProps & { to: CharacterView }) {
  return <ItemForm locations={useSheet(to).data?.body.locations ?? []} {...form} />;
}
