import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PackActions, PackReply } from '../../ui/packs/pack-actions';
import { useStore } from '../../ui/use-store';
import { listEdited } from '../editing/editing-store';
import { Action } from '../pieces/action';
import { useShortcut } from '../pieces/use-shortcut';
import { useBackstage, useEditing } from '../shell/context';
import { counted } from '../words';
import type { Disk } from './disk';
import './keeping.css';
import type { KeptWork } from './kept-work';
import { WorkDialog } from './work-dialog';

export interface KeepingBarProps {
  work: KeptWork;
  packs: PackActions;
  /** Only under `npm run dev`. */
  disk: Disk | undefined;
}

export function KeepingBar({ work, packs, disk }: KeepingBarProps): VNode {
  const { announce } = useBackstage();
  const state = useEditing((whole) => whole);
  const isAtRisk = useStore(work.store, (kept) => kept.isAtRisk);
  const [dialog, setDialog] = useState<{ remark?: PackReply }>();
  const count = listEdited(state).length;
  const alarm = state.conflicts.size > 0 ? 'Changed on disk' : isAtRisk ? 'Not stored' : undefined;

  async function save(): Promise<void> {
    if (!disk) return setDialog({});
    const saved = await disk.save();
    if (saved.refusal) setDialog({ remark: { message: 'Nothing was saved.', causes: saved.refusal.split('\n') } });
    else announce(saved.count === 0 ? 'There is nothing to save.' : `Saved ${counted(saved.count, 'file')}.`);
  }
  useShortcut('s', () => void save());

  return (
    <div class="bs-row">
      <Action
        look={alarm ? 'danger' : 'plain'}
        sign={disk ? undefined : 'export'}
        label={`${alarm ?? 'Changes'} (${count})`}
        hint="See the changes, and export them as a pack"
        onPress={() => setDialog({})}
      />
      {disk && <Action look="primary" label="Save" hint="Write into content/ (Ctrl+S)" onPress={() => void save()} />}
      {dialog && (
        <WorkDialog work={work} packs={packs} firstRemark={dialog.remark} close={() => setDialog(undefined)} />
      )}
    </div>
  );
}
