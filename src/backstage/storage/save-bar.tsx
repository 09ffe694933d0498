import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { countOf } from '../../text/format';
import type { PackActions, PackReply } from '../../ui/packs/pack-actions';
import { useStore } from '../../ui/use-store';
import { listEdited } from '../editing/editing-store';
import { useBackstage, useEditing } from '../shell/context';
import { Button } from '../widgets/button';
import { useShortcut } from '../widgets/hooks';
import { ChangesDialog } from './changes-dialog';
import type { DiskClient } from './disk-client';
import { ShareDialog } from './share-dialog';
import './storage.css';
import type { WorkStore } from './work-store';

export interface SaveBarProps {
  work: WorkStore;
  packs: PackActions;
  /** Only under `npm run dev`. */
  disk: DiskClient | undefined;
}

export function SaveBar({ work, packs, disk }: SaveBarProps): VNode {
  const { announce } = useBackstage();
  const state = useEditing((whole) => whole);
  const hasStorageFailed = useStore(work.store, (kept) => kept.hasStorageFailed);
  const [dialog, setDialog] = useState<{ reply?: PackReply }>();
  const [isSharing, setSharing] = useState(false);
  const count = listEdited(state).length;
  const alarm = state.conflicts.size > 0 ? 'Changed on disk' : hasStorageFailed ? 'Not stored' : undefined;

  async function save(): Promise<void> {
    if (!disk) return setDialog({});
    const saved = await disk.save();
    if (saved.refusal) setDialog({ reply: { message: 'Nothing was saved.', causes: saved.refusal.split('\n') } });
    else announce(saved.count === 0 ? 'There is nothing to save.' : `Saved ${countOf(saved.count, 'file')}.`);
  }
  useShortcut('s', () => void save());

  return (
    <div class="bs-row">
      <Button
        look={alarm ? 'danger' : 'plain'}
        label={`${alarm ?? 'Changes'} (${count})`}
        hint="See all that this project changes"
        onPress={() => setDialog({})}
      />
      <Button
        look={disk ? 'plain' : 'primary'}
        glyph="link"
        label="Share"
        hint="Send this project to a friend, or add it to your own game"
        onPress={() => setSharing(true)}
      />
      {disk && <Button look="primary" label="Save" hint="Write into content/ (Ctrl+S)" onPress={() => void save()} />}
      {dialog && <ChangesDialog work={work} firstReply={dialog.reply} close={() => setDialog(undefined)} />}
      {isSharing && <ShareDialog work={work} packs={packs} close={() => setSharing(false)} />}
    </div>
  );
}
