import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { performersInBillingOrder } from '../../content/billing';
import type { Performer } from '../../content/schemas/performer';
import { PLAYER_STATS } from '../../content/stats';
import { isForInputMethod } from '../../core/typed-keys';
import { bestToward } from '../../save/career/feats';
import { buildWith } from '../../sim/progression/build';
import { describePerk } from '../../sim/progression/describe-perk';
import { createBuild } from '../../sim/state';
import { formatModifier } from '../../sim/stats/format';
import { resolveStats } from '../../sim/stats/resolve';
import { FeatCard } from '../career/feat-card';
import { useCareer, useLocks } from '../career/locks';
import { useServices, useUi } from '../context';
import { listWeaponFigures, LONGEST_SEED } from '../format';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Valance } from '../pieces/drapes';
import { Figures } from '../pieces/figures';
import { Icon } from '../pieces/icon';
import { Ribbon } from '../pieces/marquee';
import { Medallion } from '../pieces/medallion';
import { Panel, Rubric } from '../pieces/panel';
import { ScreenFrame } from '../pieces/screen-frame';
import { BillPickers } from './bill-pickers';
import './select.css';

function Bill({ performer }: { performer: Performer }): VNode {
  const { content } = useServices();
  const build = buildWith(content, createBuild(), { type: 'weapon', id: performer.weapon });
  const stats = resolveStats(content, performer.id, build);
  const { player, weapons } = stats;
  const rules = describePerk({ content, stats, level: 1 }, { kind: 'performers', id: performer.id });
  const { weapon } = weapons[0];
  const traits = performer.modifiers.filter(({ stat }) => stat !== 'maxHealth');
  return (
    <div class="bill-page" data-scroll tabIndex={0} role="tabpanel" aria-label={performer.name}>
      <p class="bill-blurb">{performer.blurb}</p>
      {performer.passive && (
        <>
          <Rubric>{performer.passive.name}</Rubric>
          <p class="bill-passive">
            <b>{performer.passive.blurb}</b> {rules.join(' ')}
          </p>
        </>
      )}
      <Rubric>Opens with</Rubric>
      <div class="bill-weapon token-weapon">
        <Medallion icon={weapon.icon} />
        <p>
          <b>{weapon.name}</b>
          {weapon.blurb}
        </p>
      </div>
      <Figures figures={listWeaponFigures(weapons[0]).slice(0, 2)} class="bill-figures" />
      <Rubric>Known for</Rubric>
      <ul class="bill-traits">
        <li class="figure">
          <Icon name={ICONS.health} />
          <span class="figure-label">Health</span>
          <b>{player.maxHealth}</b>
        </li>
        {traits.map((modifier) => (
          <li key={modifier.stat} class={`figure ${modifier.amount < 0 ? 'bill-weakness' : 'bill-strength'}`}>
            <i />
            <span class="figure-label">{PLAYER_STATS[modifier.stat].label}</span>
            <b>{formatModifier(modifier)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function SelectScreen(): VNode {
  const { content, actions } = useServices();
  const chosen = content.performers.get(useUi((state) => state.selectedPerformer));
  const tier = useUi((state) => state.selectedTier);
  const mode = useUi((state) => state.selectedMode);
  const [seed, setSeed] = useState('');
  const locks = useLocks();
  const lock = locks.featFor('performers', chosen.id);
  const career = useCareer();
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
        <BillPickers />
        <div class="troupe" role="tablist" aria-label="Performers" data-choices>
          {performersInBillingOrder(content).map(({ id, name, icon }) => (
            <button
              key={id}
              type="button"
              role="tab"
              class={`trouper ${locks.featFor('performers', id) ? 'trouper-locked' : ''}`}
              aria-selected={id === chosen.id}
              data-autofocus={id === chosen.id || undefined}
              // Keys and pads choose by moving, so their press, which has no click count, means "go".
              onClick={({ detail }) => (id === chosen.id && detail === 0 ? start() : actions.previewPerformer(id))}
            >
              <Medallion icon={locks.featFor('performers', id) ? ICONS.locked : icon} />
              <span>{name}</span>
            </button>
          ))}
        </div>
      </div>
      <div class="select-side">
        <Panel key={chosen.id} title={chosen.name} class="bill">
          <Bill performer={chosen} />
        </Panel>
        {lock ? (
          <div class="select-lock" role="status">
            <p>Locked. This feat puts them on the bill:</p>
            <FeatCard feat={lock} amount={bestToward(lock, career)} />
          </div>
        ) : (
          <>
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
