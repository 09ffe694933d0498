import type { ComponentChildren, VNode } from 'preact';
import type { RunEntry } from '../../save/career/progress';
import { useServices } from '../context';
import { listRunTags } from './run-text';

/** The children come before the tags. */
export function RunTags({ entry, children }: { entry: RunEntry; children?: ComponentChildren }): VNode {
  const tags = listRunTags(useServices().content, entry);
  return (
    <span class="run-tags">
      {children}
      {tags.map((tag) => (
        <span key={tag}>{tag}</span>
      ))}
    </span>
  );
}
