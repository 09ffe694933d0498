// From save format 1 to 2. A record may be damaged: what is not as expected is left for the checks that follow.
import { isRecord } from '../content/json-values';
import { hashData } from '../core/hash';
import { createRandom } from '../core/random';
import { NO_ENTITY } from '../sim/ecs/components';
import { createHeldWeapon } from '../sim/state/build';
import { createPlayerState } from '../sim/state/player';
import { createRunState } from '../sim/state/run';

type Fields = Record<string, unknown>;

export function migrateToVersion2(recordName: string, data: unknown): unknown {
  if (!isRecord(data)) return data;
  if (recordName === 'progress') return migrateProgress(data);
  return recordName.startsWith('run/') ? migrateRun(data) : data;
}

/** Format 1 did not store when a run began, so a daily seed of any day on the Daily's terms counts as one. */
function wasDaily(setup: unknown): boolean {
  const { seed, tier, pool, mode } = fieldsOf(setup);
  return (
    typeof seed === 'string' &&
    /^daily-\d{4}-\d\d-\d\d$/.test(seed) &&
    tier === 1 &&
    pool === 'full' &&
    mode !== 'sold-out'
  );
}

function migrateProgress(progress: Fields): Fields {
  const { history, records } = progress;
  const mark = (entry: Fields): Fields => ({ ...entry, isDaily: wasDaily(entry.setup) });
  return {
    ...progress,
    history: mapList(history, mark),
    records: isRecord(records)
      ? Object.fromEntries(Object.entries(records).map(([key, entry]) => [key, mark(fieldsOf(entry))]))
      : records,
  };
}

/** Format 1 listed any text that spelled an id, and did not know its packs, its running order or its difficulty. */
function migrateRun({ named: _named, cast, ...run }: Fields): Fields {
  const { checkpoint, ...papers } = fieldsOf(run.papers);
  const { setup } = fieldsOf(fieldsOf(run.snapshot).state);
  const { botMemory: memory, ...arrival } = fieldsOf(checkpoint);
  return {
    ...run,
    snapshot: migrateMoment(fieldsOf(run.snapshot)),
    papers: {
      ...papers,
      runId: hashData([run.savedAt, setup]),
      isDaily: wasDaily(setup),
      checkpoint: checkpoint && { ...migrateMoment(arrival), bot: run.bot && { ...fieldsOf(run.bot), memory } },
    },
    dependencies: { things: [], packs: [], acts: [], tiers: [] },
    fingerprints: { cast, difficulty: '' },
  };
}

/**
 * Format 1 kept its one player inside the state. A field that it lacks takes its value in a new run, so a new field needs
 * a line here only if it is inside a list, or if that value would be wrong in the middle of a run. A component's new
 * field takes its initial value, which for an owner or a target is the first player.
 */
function migrateMoment({ state: oldState, ...moment }: Fields): Fields {
  const { player, build, procs, rehits, progress, interaction, tricks, tally, ...state } = fieldsOf(oldState);
  const { cards: cardRandom, ...random } = fieldsOf(state.random);
  const { doorEntity, ...act } = fieldsOf(state.act);
  const { openStall, ...places } = fieldsOf(act.places);
  const { launchers, ...ride } = fieldsOf(fieldsOf(tricks).ride);
  const { peakEnemies, timeline, ...ownTally } = fieldsOf(tally);
  const { seed, performer } = fieldsOf(state.setup);

  const owned = (list: unknown): unknown => mapList(list, (entry) => ({ ...entry, owner: 0 }));
  const shared = {
    ...state,
    random,
    peakEnemies,
    timeline,
    strikeOrders: owned(state.strikeOrders),
    act: {
      ...act,
      doors: doorEntity === NO_ENTITY ? [] : [doorEntity],
      launchers,
      places: { ...places, stalls: owned(places.stalls), trials: owned(places.trials) },
    },
  };
  const weapons = mapList(fieldsOf(build).weapons, (held) => withDefaults(createHeldWeapon(''), held));
  const own = {
    ...fieldsOf(player),
    isDown: state.phase === 'defeat',
    openStall,
    cardRandom,
    build: { ...fieldsOf(build), weapons },
    procs,
    rehits,
    progress,
    interaction,
    tricks: { ...fieldsOf(tricks), ride },
    tally: ownTally,
  };
  const setup = {
    seed: String(seed),
    performer: String(performer),
    tier: 1,
    pool: 'full',
    isInvulnerable: false,
  } as const;
  return {
    ...moment,
    state: withDefaults(createRunState(setup), shared),
    players: [withDefaults(createPlayerState(setup.performer, createRandom(setup.seed, 'cards')), own)],
  };
}

function fieldsOf(value: unknown): Fields {
  return isRecord(value) ? value : {};
}

function mapList(list: unknown, change: (entry: Fields) => unknown): unknown {
  return Array.isArray(list) ? list.map((entry) => change(fieldsOf(entry))) : list;
}

/** Fills in the missing fields at every depth, except inside lists. */
function withDefaults(defaults: unknown, saved: unknown): unknown {
  if (saved === undefined) return defaults;
  if (!isRecord(defaults) || !isRecord(saved)) return saved;
  const filled = Object.entries(defaults).map(([key, value]) => [key, withDefaults(value, saved[key])]);
  return { ...saved, ...Object.fromEntries(filled) };
}
