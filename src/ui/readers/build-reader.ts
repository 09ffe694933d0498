import { PLAYER_STAT_IDS, PLAYER_STATS } from '../../content/stats';
import { type Build, listStatSources, maxCopiesOf, type RunView, type Stats } from '../../sim/read';
import { describePerk } from '../../text/describe-rule';
import { formatModifier, formatNumber, formatStat } from '../../text/format';
import { listWeaponValues } from '../format';
import type { BuildSheet, StatBreakdown } from '../screen-data';
import type { Holding, Loadout } from '../view-data';
import type { Reader, StoreUpdate, UiFrame } from './reader';
import { listPartners, showstopperStageOf } from './showstopper-reader';

const LOADOUT_FIELDS = ['weapons', 'talents', 'items', 'houseRules'] as const;

export class BuildReader implements Reader {
  private stats: Stats | undefined;
  private build: Build | undefined;

  read({ run }: UiFrame, ui: StoreUpdate): void {
    if (run.player.stats === this.stats) return;
    // Boons come and go all through a fight, and only the sheet, which a pause opens, shows what they change.
    const { build } = run.player;
    const isSameLoadout = LOADOUT_FIELDS.every((field) => build[field] === this.build?.[field]);
    if (ui.shown.screen === 'playing' && isSameLoadout) return;
    this.build = build;
    this.stats = run.player.stats;
    const loadout = describeLoadout(run);
    ui.set('loadout', loadout);
    ui.set('buildSheet', describeBuild(run, loadout));
  }
}

/** In the order first gained. */
function countEach(ids: readonly string[]): [id: string, count: number][] {
  return [...new Set(ids)].map((id) => [id, ids.filter((other) => other === id).length]);
}

function describeLoadout({ content, player }: RunView): Loadout {
  const { build, stats } = player;
  const holding = (
    { id, name, icon, iconColours, blurb }: Omit<Holding, 'count' | 'limit'>,
    count: number,
    limit: number,
  ): Holding => ({ id, name, icon, iconColours, blurb, count, limit });
  return {
    performer: content.performers.get(player.performer),
    weapons: stats.weapons.map(({ weapon, level }, slot) => ({
      ...holding(weapon, level, content.config.progression.maxWeaponLevel),
      showstopper: showstopperStageOf(content, player, build.weapons[slot]),
    })),
    talentSlots: content.config.progression.talentSlots + stats.rules.talentSlots,
    talents: countEach(build.talents.map(({ id }) => id)).map(([id, level]) => {
      const talent = content.talents.get(id);
      return holding(talent, level, talent.maxLevel);
    }),
    items: countEach(build.items).map(([id, copies]) => {
      const item = content.items.get(id);
      return { ...holding(item, copies, maxCopiesOf(content, item)), rarity: item.rarity };
    }),
  };
}

function describeBuild({ content, state, player }: RunView, loadout: Loadout): BuildSheet {
  const { performer, build, stats, progress } = player;
  const everySource = listStatSources(content, performer, build);
  const breakdowns = PLAYER_STAT_IDS.map((stat): StatBreakdown => {
    const info = PLAYER_STATS[stat];
    const amounts = new Map<string | null, number>([[null, 0]]);
    for (const source of everySource) {
      if (source.stat !== stat) continue;
      const name = source.from && content[source.from.kind].get(source.from.id).name;
      amounts.set(name, (amounts.get(name) ?? 0) + source.amount);
    }
    const sources = [...amounts].map(([from, amount]) =>
      from === null
        ? { label: 'Base', value: formatStat(info, amount) }
        : { label: from, value: formatModifier({ stat, amount }) },
    );
    const pastLimit = [...amounts.values()].reduce((sum, amount) => sum + amount) - stats[stat];
    if (formatNumber(pastLimit) !== '0') {
      sources.push({ label: 'Past the limit', value: formatModifier({ stat, amount: -pastLimit }) });
    }
    return { label: info.label, value: formatStat(info, stats[stat]), isChanged: amounts.size > 1, sources };
  });
  const holder = { content, stats, level: progress.level };
  const { icon, passive } = content.performers.get(performer);
  const held = stats.perks.filter(({ kind }) => kind === 'talents' || kind === 'items');
  return {
    passive: passive ? { ...passive, icon, rules: describePerk(holder, { kind: 'performers', id: performer }) } : null,
    boons: build.boons.map(({ id, stacks }) => ({
      ...content.boons.get(id),
      count: stacks,
      limit: Infinity,
      rules: describePerk(holder, { kind: 'boons', id }),
    })),
    rules: Object.fromEntries(held.map((perk) => [perk.id, describePerk(holder, perk)])),
    seed: state.setup.seed,
    weapons: loadout.weapons.map((held, slot) => ({
      ...held,
      values: [...listWeaponValues(stats.weapons[slot]), ...listPartners(content, held.id)],
    })),
    stats: breakdowns,
  };
}
