import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isForInputMethod } from '../../core/typed-keys';
import { type Ghost, scoreOf } from '../../save/replay/ghost';
import { REPLAY_LIMITS } from '../../save/replay/limits';
import { formatScore } from '../format';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Panel } from '../pieces/panel';
import { ScreenFrame } from '../pieces/screen-frame';
import { copyText, isPageOnLoopback } from '../sharing';
import { UNNAMED } from './race';
import './replay-sheet.css';

interface ShareProps {
  ghost: Ghost;
  /** Whose link this one answers. */
  rival: Ghost | undefined;
  firstName: string;
  writeLink: (name: string) => Promise<string>;
  close: () => void;
}

export function ShareScreen({ ghost, rival, firstName, writeLink, close }: ShareProps): VNode {
  const [name, setName] = useState(firstName);
  const [written, setWritten] = useState<{ name: string; link: string }>();
  const [status, setStatus] = useState('');
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    let isCurrent = true;
    setStatus('');
    writeLink(name).then(
      (link) => isCurrent && setWritten({ name, link }),
      (error: Error) => setStatus(error.message),
    );
    return () => (isCurrent = false);
  }, [name, writeLink]);
  async function copy(): Promise<void> {
    // The field lags behind the name. Safari lets a page copy only at once, so it is used when it can be.
    const link = written?.name === name ? written.link : await writeLink(name).catch(() => undefined);
    if (link === undefined) return;
    const isCopied = await copyText(link);
    if (!isCopied) field.current?.focus();
    setStatus(isCopied ? 'Copied. Paste it to a friend.' : 'The link is selected: copy it by hand.');
  }
  const title = rival ? 'Send a link back' : 'Beat this!';
  return (
    <ScreenFrame label={title} class="screen-dimmed screen-centred">
      <Panel title={title} class="question share">
        <p>
          {rival?.name ? <bdi class="ghost-name">{rival.name}</bdi> : 'Whoever opens this link'} plays this very show,
          and races your ghost for a Box Office of <b>{formatScore(scoreOf(ghost))}</b>.
        </p>
        <label>
          Your name
          <input
            type="text"
            class="link-field"
            value={name}
            placeholder={UNNAMED}
            maxLength={REPLAY_LIMITS.nameCharacters}
            data-autofocus={firstName === '' || undefined}
            onInput={(event) => setName(event.currentTarget.value)}
            onKeyDown={(event) => event.key === 'Enter' && !isForInputMethod(event) && void copy()}
          />
        </label>
        <label>
          The link
          <input
            ref={field}
            type="text"
            class="link-field"
            readOnly
            value={written?.link ?? ''}
            onFocus={() => field.current!.select()}
          />
        </label>
        {isPageOnLoopback() && <p>Your game runs on this computer alone, so a friend must start theirs first.</p>}
        <p role="status">{status || 'The ghost travels in the link: nothing is uploaded.'}</p>
        <div class="button-row">
          <Button icon={ICONS.back} isBack onPress={close}>
            Back
          </Button>
          <Button look="primary" icon={ICONS.link} isFirstFocus={firstName !== ''} onPress={() => void copy()}>
            Copy link
          </Button>
        </div>
      </Panel>
    </ScreenFrame>
  );
}
