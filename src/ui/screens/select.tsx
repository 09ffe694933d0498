import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Performer } from '../../content/schemas/performer';
import { PLAYER_STATS } from '../../content/stats';
import { buildWith, createBuild, resolveStats } from '../../sim/read';
import { describePerk } from '../../text/describe-rule';
import { formatModifier } from '../../text/format';
import { CostumeButton, NextStar } from '../career/mastery';
import { useLocks } from '../career/use-save';
import { useServices, useUi } from '../context';
import { listWeaponValues } from '../format';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Icon } from '../pieces/icon';
import { Panel, SectionHeading } from '../pieces/panel';
import { Picture } from '../pieces/picture';
import { ValueList } from '../pieces/value-list';
import { RunPickers } from './run-pickers';
import { SEED_FIELD, SelectField, SelectFrame } from './select-frame';

function PerformerProfile({ performer }: { performer: Performer }): VNode {
  const { content } = useServices();
  const build = buildWith(content, createBuild(), { type: 'weapon', id: performer.weapon });
  const stats = resolveStats(content, performer.id, build);
  const { maxHealth, weapons } = stats;
  const rules = describePerk({ content, stats, level: 1 }, { kind: 'performers', id: performer.id });
  const { weapon } = weapons[0];
  const traits = performer.modifiers.filter(({ stat }) => stat !== 'maxHealth');
  return (
    <div class="profile-page" data-scroll tabIndex={0} role="tabpanel" aria-label={performer.name}>
      <p class="profile-blurb">{performer.blurb}</p>
      {performer.passive && (
        <>
          <SectionHeading>{performer.passive.name}</SectionHeading>
          <p class="profile-passive">
            <b>{performer.passive.blurb}</b> {rules.join(' ')}
          </p>
        </>
      )}
      <SectionHeading>Opens with</SectionHeading>
      <div class="profile-weapon token-weapon">
        <Picture of={weapon} />
        <p>
          <b>{weapon.name}</b>
          {weapon.blurb}
        </p>
      </div>
      <ValueList values={listWeaponValues(weapons[0]).slice(0, 2)} class="profile-values" />
      <SectionHeading>Known for</SectionHeading>
      <ul class="profile-traits">
        <li class="value-row">
          <Icon name={ICONS.health} />
          <span class="row-label">Health</span>
          <b>{maxHealth}</b>
        </li>
        {traits.map((modifier) => (
          <li key={modifier.stat} class={`value-row ${modifier.amount < 0 ? 'profile-weakness' : 'profile-strength'}`}>
            <i />
            <span class="row-label">{PLAYER_STATS[modifier.stat].label}</span>
            <b>{formatModifier(modifier)}</b>
          </li>
        ))}
      </ul>
      <NextStar performer={performer.id} />
    </div>
  );
}

export function SelectScreen(): VNode {
  const { content, actions } = useServices();
  const chosen = content.performers.get(useUi((state) => state.selectedPerformer));
  const tier = useUi((state) => state.selectedTier);
  const mode = useUi((state) => state.selectedMode);
  const [seed, setSeed] = useState('');
  const lock = useLocks()('performers', chosen.id);
  const start = (): void => (lock ? actions.playCue('deny') : actions.startRun(chosen.id, seed.trim(), { tier, mode }));
  return (
    <SelectFrame
      label="Choose a Performer"
      title="Choose a Performer"
      back={{ label: 'Back', act: () => actions.openTitle() }}
      terms={<RunPickers />}
      confirm={start}
      panel={
        <Panel key={chosen.id} title={chosen.name} class="profile">
          <PerformerProfile performer={chosen} />
        </Panel>
      }
    >
      <CostumeButton performer={chosen.id} />
      <SelectField {...SEED_FIELD} value={seed} onInput={setSeed} onEnter={start} />
      <Button look="primary" icon={ICONS.play} onPress={start}>
        Start the show
      </Button>
    </SelectFrame>
  );
}
