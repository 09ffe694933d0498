// What the dialogs about a project have in common.
import type { VNode } from 'preact';
import { PACK_LIMITS } from '../../content/packs/limits';
import type { PackReply } from '../../ui/packs/pack-actions';
import { useStore } from '../../ui/use-store';
import type { WorkStore } from './work-store';

export function Reply({ reply }: { reply: PackReply | undefined }): VNode {
  return (
    <div class="bs-reply" role="status">
      {reply && (
        <div class={`bs-note ${reply.causes ? 'bs-error' : ''}`}>
          {[reply.message, ...(reply.causes ?? [])].map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </div>
      )}
    </div>
  );
}

/** A project and its pack have one name. */
export function NameField({ label, work }: { label: string; work: WorkStore }): VNode {
  const name = useStore(work.store, (state) => state.name);
  return (
    <label class="bs-row">
      {label}
      <input
        type="text"
        class="bs-grow"
        autocomplete="off"
        maxLength={PACK_LIMITS.nameCharacters}
        value={name}
        onInput={(event) => work.rename(event.currentTarget.value)}
      />
    </label>
  );
}

export function StorageNote({ work }: { work: WorkStore }): VNode {
  return useStore(work.store, (state) => state.hasStorageFailed) ? (
    <p class="bs-note bs-error">This browser will not store your work. Press Share, and export it, before you leave.</p>
  ) : (
    <p class="bs-faint">This browser keeps your work as you go. Export a pack to keep a copy anywhere else.</p>
  );
}
