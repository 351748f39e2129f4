import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { TypedForm } from "../../api/schema.generated";
import { Dialog } from "../../ui/Dialog";

export function ChatHelp({ forms, onClose }: { forms?: TypedForm[]; onClose(): void }) {
  return (
    <Dialog title={t`What you can type`} onClose={onClose}>
      <p className="muted lead">
        <Trans>
          Brackets, case and spaces do not matter. End a line with @ and a name to speak for another
          character. Tab completes, and Up recalls your last line.
        </Trans>
      </p>
      <dl className="typed-forms">
        {forms?.map(({ examples, purpose }) => (
          <div key={purpose}>
            <dt>
              {examples.map((example) => (
                <code key={example}>{example}</code>
              ))}
            </dt>
            <dd>{purpose}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
