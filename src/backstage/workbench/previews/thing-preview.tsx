import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import './previews.css';
import type { Investment } from '../../../sim/trials/weapon-trial';
import type { Thing } from '../../editing/things';
import type { AudioKind } from '../../preview/audio-preview';
import { ShowPreview } from '../../shows/show-preview';
import { CardPanel, FeatPanel } from './card-panels';
import { DamagePanel } from './damage-panel';
import { SoundPanel } from './sound-panel';
import { StagePanel } from './stage-panel';
import { type Previewed, usePreviewed } from './use-previewed';

const AUDIO_KINDS: readonly AudioKind[] = ['sounds', 'music', 'instruments'];

function weaponOf({ thing: { kind, id }, content }: Previewed): string | undefined {
  if (kind === 'upgrades' || kind === 'showstoppers') return content[kind].get(id).weapon;
  return kind === 'weapons' ? id : undefined;
}

/** The preview panels for the open thing. */
export function ThingPreview({ thing }: { thing: Thing }): VNode {
  const { previewed, latest } = usePreviewed(thing.path);
  const [chosen, invest] = useState<Investment>({ level: 1 });
  if (!previewed || !latest || (previewed.thing.path !== thing.path && !latest.content)) {
    return <p class="bs-empty bs-preview">{latest && !latest.content && 'Mend the errors to see it.'}</p>;
  }
  const { content } = previewed;
  const audioKind = AUDIO_KINDS.find((kind) => kind === previewed.thing.kind);
  if (audioKind)
    return <SoundPanel key={previewed.thing.path} previewed={previewed} kind={audioKind} hasErrors={!latest.content} />;
  if (previewed.thing.kind === 'feats') return <FeatPanel previewed={previewed} />;
  if (previewed.thing.kind === 'challenges') return <ShowPreview previewed={previewed} latest={latest} />;
  const weapon = weaponOf(previewed);
  const isTurned = previewed.thing.kind === 'showstoppers';
  const investment = isTurned ? { level: content.config.progression.maxWeaponLevel, isTurned } : chosen;
  return (
    <>
      <StagePanel previewed={previewed} latest={latest} level={chosen.level} />
      <div class="bs-findings">
        <CardPanel previewed={previewed} />
        {weapon && (
          <DamagePanel
            content={content}
            weapon={weapon}
            showstopper={isTurned ? previewed.thing.id : undefined}
            investment={investment}
            invest={isTurned ? undefined : invest}
          />
        )}
      </div>
    </>
  );
}
