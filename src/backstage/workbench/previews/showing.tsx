import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Investment } from '../../../sim/trials/weapon-trial';
import type { Thing } from '../../editing/things';
import type { Audible } from '../../preview/speaker';
import { CardPanel } from './card-panel';
import { DamagePanel } from './damage-panel';
import { FeatPanel } from './feat-panel';
import './previews.css';
import { SoundPanel } from './sound-panel';
import { StagePanel } from './stage-panel';
import { type Shown, useShown } from './use-shown';

const AUDIBLE: readonly Audible[] = ['sounds', 'music', 'instruments'];

function weaponOf({ thing: { kind, id }, content }: Shown): string | undefined {
  if (kind === 'upgrades' || kind === 'showstoppers') return content[kind].get(id).weapon;
  return kind === 'weapons' ? id : undefined;
}

/** Everything that shows the open thing as players will meet it. */
export function Showing({ thing }: { thing: Thing }): VNode {
  const { shown, latest } = useShown(thing.path);
  const [chosen, invest] = useState<Investment>({ level: 1 });
  if (!shown || !latest || (shown.thing.path !== thing.path && !latest.content)) {
    return <p class="bs-empty bs-preview">{latest && !latest.content && 'Mend the errors to see it.'}</p>;
  }
  const { content } = shown;
  const audible = AUDIBLE.find((kind) => kind === shown.thing.kind);
  if (audible) return <SoundPanel key={shown.thing.path} shown={shown} kind={audible} hasErrors={!latest.content} />;
  if (shown.thing.kind === 'feats') return <FeatPanel shown={shown} />;
  const weapon = weaponOf(shown);
  const isTurned = shown.thing.kind === 'showstoppers';
  const investment = isTurned ? { level: content.config.progression.maxWeaponLevel, isTurned } : chosen;
  return (
    <>
      <StagePanel shown={shown} latest={latest} level={chosen.level} />
      <div class="bs-findings">
        <CardPanel shown={shown} />
        {weapon && (
          <DamagePanel
            content={content}
            weapon={weapon}
            showstopper={isTurned ? shown.thing.id : undefined}
            investment={investment}
            invest={isTurned ? undefined : invest}
          />
        )}
      </div>
    </>
  );
}
