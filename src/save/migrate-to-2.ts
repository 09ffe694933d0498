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

/** Format 1 had no Box Office, so its play is paid by the minute, at about what a winning run earns. */
const BACK_PAY_GUINEAS_PER_MINUTE = 4;

/** Its history was trimmed and its totals were not, so each Performer is paid their share of the history. */
function withBackPay(totals: Fields, history: unknown): Fields {
  if (typeof totals.seconds !== 'number') return totals;
  const guineas = Math.ceil((totals.seconds / 60) * BACK_PAY_GUINEAS_PER_MINUTE);
  const secondsBy = new Map<string, number>();
  for (const { setup, seconds, wasCheated } of Array.isArray(history) ? history.map(fieldsOf) : []) {
    const key = `guineas/${String(fieldsOf(setup).performer)}`;
    if (!wasCheated && typeof seconds === 'number' && seconds > 0)
      secondsBy.set(key, (secondsBy.get(key) ?? 0) + seconds);
  }
  const inAll = [...secondsBy.values()].reduce((sum, seconds) => sum + seconds, 0);
  const shares = [...secondsBy].map(([key, seconds]) => [key, Math.round((guineas * seconds) / inAll)] as const);
  return { ...totals, guineas, ...Object.fromEntries(shares) };
}

function migrateProgress(progress: Fields): Fields {
  const { history, records, totals } = progress;
  const mark = (entry: Fields): Fields => ({ ...entry, isDaily: wasDaily(entry.setup) });
  return {
    ...progress,
    ...(isRecord(totals) && { totals: withBackPay(totals, history) }),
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
