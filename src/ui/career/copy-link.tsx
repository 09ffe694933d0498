import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useServices } from '../context';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { copyText } from '../sharing';
import './career.css';

/** Where the clipboard is refused, as it is in some frames, the link is shown for the player to copy. */
export function CopyLinkButton(): VNode {
  const { saves } = useServices();
  const [outcome, setOutcome] = useState<'copied' | 'refused' | null>(null);
  const copy = (): void =>
    void copyText(saves.linkToRun()).then((isCopied) => setOutcome(isCopied ? 'copied' : 'refused'));
  return (
    <>
      <Button look="quiet" icon={ICONS.link} label="Copy link to this run" onPress={copy}>
        {outcome === 'copied' ? 'Copied!' : 'Copy link'}
      </Button>
      <span class="screen-reader-only" role="status">
        {outcome === 'copied' && 'The link is copied.'}
      </span>
      {outcome === 'refused' && (
        <input
          class="link-field"
          type="text"
          readOnly
          aria-label="The link, to copy by hand"
          value={saves.linkToRun()}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}
