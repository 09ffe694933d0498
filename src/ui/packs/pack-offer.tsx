// Loaded only when somebody offers a pack, since reading one takes every schema.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readPackFile } from '../../content/packs/pack-file';
import { readPackLink } from '../../content/packs/pack-link';
import { ScrollRegion } from '../career/tabbed-screen';
import { useServices } from '../context';
import { Question } from '../pieces/question';
import { listPackContents } from './pack-contents';
import { Causes, NameInUse } from './pack-rows';
import { reloadWithPacks } from './pack-actions';
import { useNameQuestion } from './use-name-question';
import './pack-offer.css';

function Refusal({ causes, close }: { causes: readonly string[]; close: () => void }): VNode {
  return (
    <Question title="The pack is refused" back={{ label: 'Back', act: close }}>
      <p>Nothing was changed.</p>
      <ScrollRegion label="Why" class="question-details selectable">
        <Causes causes={causes} />
      </ScrollRegion>
    </Question>
  );
}

/** Shows what a pack holds, and installs it only if the player says so: through the same checks and trial as a file. */
function PackOffer({ file, decline }: { file: Blob; decline: () => void }): VNode | null {
  const { content, packs } = useServices();
  const { question, add } = useNameQuestion(packs);
  const [read, setRead] = useState<Awaited<ReturnType<typeof readPackFile>>>();
  const [isChecking, setChecking] = useState(false);
  useEffect(() => void readPackFile(file).then(setRead), [file]);
  if (!read) return null;
  const { pack, text, causes } = read;
  if (!pack) return <Refusal causes={causes} close={decline} />;
  if (question) return <NameInUse question={question} />;

  async function install(): Promise<void> {
    if (isChecking) return;
    setChecking(true);
    const added = await add(file);
    if (!added) setChecking(false);
    else if (added.causes.length > 0) setRead({ text, causes: added.causes });
    else reloadWithPacks();
  }

  const isRunning = packs.running.some((running) => running.text === text);
  return (
    <Question
      title={isRunning ? 'You have this pack' : 'Install this pack?'}
      // The trial cannot be called off, so there is no way back while it runs.
      back={{ label: isRunning ? 'Back' : 'No thanks', act: () => isChecking || decline() }}
      answers={isRunning ? [] : [{ label: isChecking ? 'Checking…' : 'Install', act: () => void install() }]}
    >
      <p class="selectable">
        This link brings <b class="pack-offer-name">{pack.name}</b>
      </p>
      <ScrollRegion label="What it holds" class="pack-offer-contents selectable">
        <dl>
          {listPackContents(pack, content).map(({ heading, names }) => (
            <div key={heading}>
              <dt>{heading}</dt>
              <dd>{names.join(', ')}</dd>
            </div>
          ))}
        </dl>
      </ScrollRegion>
      <p class="pack-offer-terms">
        A pack is data, never code. Your career stays as it is: while a pack that changes the rules is on, all your runs
        count in a separate one. Switch it off under Packs.
      </p>
    </Question>
  );
}

/** `close` also takes the link out of the address. */
export function LinkedPackOffer({ link, close }: { link: string; close: () => void }): VNode | null {
  const [read, setRead] = useState<Awaited<ReturnType<typeof readPackLink>>>();
  useEffect(() => void readPackLink(link).then(setRead), [link]);
  if (!read) return null;
  if (!read.file) return <Refusal causes={read.causes} close={close} />;
  return <PackOffer file={read.file} decline={close} />;
}
