import type { VNode } from 'preact';
import type { UndoStep } from '../editing/editing-store';
import { Button } from '../widgets/button';
import { useShortcut } from '../widgets/hooks';
import { useBackstage, useEditing } from './context';

export function UndoButtons(): VNode {
  const { editing, router, announce } = useBackstage();
  const last = useEditing(({ past }) => past.at(-1));
  const next = useEditing(({ future }) => future.at(-1));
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
    <div class="bs-row">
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
    </div>
  );
}
