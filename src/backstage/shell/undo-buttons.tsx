import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatDateTime } from '../../ui/format';
import type { UndoStep } from '../editing/editing-store';
import { Button } from '../widgets/button';
import { Dialog } from '../widgets/dialog';
import { useShortcut } from '../widgets/hooks';
import { useBackstage, useEditing } from './context';

interface HistoryDialogProps {
  undo: () => void;
  redo: () => void;
  close: () => void;
}

/** The newest step comes first. Choosing one undoes or redoes all the steps between. */
function HistoryDialog({ undo, redo, close }: HistoryDialogProps): VNode {
  const { past, future } = useEditing((state) => state);
  const steps = [undefined, ...past, ...future.toReversed()];
  const goTo = (index: number): void => {
    for (let at = past.length; at > index; at--) undo();
    for (let at = past.length; at < index; at++) redo();
  };
  return (
    <Dialog title="History" close={close}>
      <p class="bs-faint">Choose a step to go back to it. The later ones can be redone until you edit again.</p>
      <ol class="bs-options" aria-label="Steps">
        {steps
          .map((step, index) => (
            <li key={step?.id ?? ''}>
              <button
                type="button"
                class={`bs-entry bs-step ${index > past.length ? 'bs-undone' : ''}`}
                aria-current={index === past.length ? 'step' : undefined}
                onClick={() => goTo(index)}
              >
                <span class="bs-grow">{step?.label ?? 'The start of the history'}</span>
                {step && <small>{formatDateTime(Number.parseInt(step.id))}</small>}
              </button>
            </li>
          ))
          .reverse()}
      </ol>
    </Dialog>
  );
}

export function UndoButtons(): VNode {
  const { editing, router, announce } = useBackstage();
  const last = useEditing(({ past }) => past.at(-1));
  const next = useEditing(({ future }) => future.at(-1));
  const [showsHistory, setShowsHistory] = useState(false);
  const show = (verb: string, step: UndoStep | undefined): void => {
    if (!step) return;
    announce(`${verb}: ${step.label}`);
    const { file } = router.route;
    const { values } = editing.state;
    // The open file may have gone back to another name.
    const successor = [...step.after.keys()].find((path) => values.has(path));
    if (file && !values.has(file)) router.update({ file: successor, field: undefined });
  };
  const undo = (): void => show('Undone', editing.undo());
  const redo = (): void => show('Redone', editing.redo());
  useShortcut('z', ({ shiftKey }) => (shiftKey ? redo() : undo()));
  useShortcut('y', redo);
  return (
    <div class="bs-row bs-tight">
      <Button
        look="bare"
        glyph="undo"
        label="Undo"
        hint={last && `Undo: ${last.label} (Ctrl+Z)`}
        isDisabled={!last}
        onPress={undo}
      />
      <Button
        look="bare"
        glyph="redo"
        label="Redo"
        hint={next && `Redo: ${next.label} (Ctrl+Y)`}
        isDisabled={!next}
        onPress={redo}
      />
      <Button
        look="bare"
        glyph="history"
        label="History"
        isDisabled={!last && !next}
        onPress={() => setShowsHistory(true)}
      />
      {showsHistory && <HistoryDialog undo={undo} redo={redo} close={() => setShowsHistory(false)} />}
    </div>
  );
}
