import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { performersInBillingOrder } from '../../content/billing';
import type { Performer } from '../../content/schemas/performer';
import { PLAYER_STATS } from '../../content/stats';
import { isForInputMethod } from '../../core/typed-keys';
import { buildWith, createBuild, resolveStats } from '../../sim/read';
import { describePerk } from '../../text/describe-rule';
import { formatModifier } from '../../text/format';
import { UnlockerCard } from '../career/feat-card';
import { CostumeButton, MasteryStars, NextStar } from '../career/mastery';
import { useLocks } from '../career/use-save';
import { useServices, useUi } from '../context';
import { listWeaponValues, LONGEST_SEED } from '../format';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Valance } from '../pieces/drapes';
import { Icon } from '../pieces/icon';
import { Ribbon } from '../pieces/marquee';
import { Medallion } from '../pieces/medallion';
import { Panel, SectionHeading } from '../pieces/panel';
import { Picture } from '../pieces/picture';
import { ScreenFrame } from '../pieces/screen-frame';
import { ValueList } from '../pieces/value-list';
import { RunPickers } from './run-pickers';
import './select.css';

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

export function PerformerTabs({ confirm }: { confirm: () => void }): VNode {
  const { content, actions } = useServices();
  const chosen = useUi((state) => state.selectedPerformer);
  const lockOf = useLocks();
  return (
    <div class="performer-tabs" role="tablist" aria-label="Performers" data-choices="wrapped">
      {performersInBillingOrder(content).map(({ id, name, icon }) => (
        <button
          key={id}
          type="button"
          role="tab"
          class={`performer-tab ${lockOf('performers', id) ? 'performer-tab-locked' : ''}`}
          aria-selected={id === chosen}
          data-autofocus={id === chosen || undefined}
          // Keys and pads choose by moving, so their press, which has no click count, means "go".
          onClick={({ detail }) => (id === chosen && detail === 0 ? confirm() : actions.previewPerformer(id))}
        >
          <Medallion icon={lockOf('performers', id) ? ICONS.locked : icon} />
          <MasteryStars performer={id} />
          <span>{name}</span>
        </button>
      ))}
    </div>
  );
}

export function SelectScreen(): VNode {
  const { content, actions } = useServices();
  const chosen = content.performers.get(useUi((state) => state.selectedPerformer));
  const tier = useUi((state) => state.selectedTier);
  const mode = useUi((state) => state.selectedMode);
  const [seed, setSeed] = useState('');
  const lockOf = useLocks();
  const lock = lockOf('performers', chosen.id);
  const start = (): void => (lock ? actions.playCue('deny') : actions.startRun(chosen.id, seed.trim(), { tier, mode }));
  return (
    <ScreenFrame label="Choose a Performer" class="select">
      <Valance />
      <div class="select-stage">
        <header class="select-header">
          <Button look="quiet" icon={ICONS.back} isBack onPress={() => actions.openTitle()}>
            Back
          </Button>
          <h1>
            <Ribbon>Choose a Performer</Ribbon>
          </h1>
        </header>
        <RunPickers />
        <PerformerTabs confirm={start} />
      </div>
      <div class="select-side">
        <Panel key={chosen.id} title={chosen.name} class="profile">
          <PerformerProfile performer={chosen} />
        </Panel>
        {lock ? (
          <div class="select-lock" role="status">
            <p>Locked. This puts them on the bill:</p>
            <UnlockerCard unlocker={lock} />
          </div>
        ) : (
          <>
            <CostumeButton performer={chosen.id} />
            <label class="seed-field">
              <Icon name={ICONS.seed} />
              Seed
              <input
                type="text"
                value={seed}
                maxLength={LONGEST_SEED}
                placeholder="Leave it to chance"
                spellcheck={false}
                autocomplete="off"
                onInput={(event) => setSeed(event.currentTarget.value)}
                onKeyDown={(event) => event.key === 'Enter' && !isForInputMethod(event) && start()}
              />
            </label>
            <Button look="primary" icon={ICONS.play} onPress={start}>
              Start the show
            </Button>
          </>
        )}
      </div>
    </ScreenFrame>
  );
}
