// Templates for new things. Fields that a template leaves out are filled in from the schema.
import type { Unchecked } from '../../content/fields';
import { isRecord, valueAt } from '../../content/json-values';
import { type Kind, KINDS } from '../../content/kinds';
import { createSuggester } from '../editing/suggest';
import { type FileValues, findFile, listThings, RUN_FILE } from '../editing/things';
import { fillIn } from '../forms/fill-in';
import { CIRCLE_ATTACK, createBrain } from '../marks/blows';

export interface Template {
  name: string;
  /** `others` are the available files of its kind. Ids are copied from them, since any id may have been renamed. */
  fields: (others: readonly Unchecked[], values: FileValues, given: Unchecked) => Unchecked;
}

function nearestIn(others: readonly Unchecked[], key: string, goal: number): Unchecked | undefined {
  const gapOf = (other: Unchecked): number => Math.abs(Number(other[key]) - goal);
  return others.toSorted((a, b) => gapOf(a) - gapOf(b)).at(0);
}

const ANY_WEAPON_SUPPORTS = ['damage', 'attackSpeed', 'critChance', 'critDamage', 'count'];

/** Copies the look and sounds of a weapon with the same delivery. */
function weapon(name: string, fields: Unchecked): Template {
  const deliveryOf = (file: Unchecked): unknown => valueAt(file, ['delivery', 'type']);
  return {
    name,
    fields(others) {
      const { look, fireSound, hitSound } =
        others.find((other) => deliveryOf(other) === deliveryOf(fields)) ?? others.at(0) ?? {};
      return { blurb: `${name}.`, count: 1, effects: [{ type: 'damage' }], look, fireSound, hitSound, ...fields };
    },
  };
}

const ENEMY = {
  icon: 'cyclops',
  radius: 0.5,
  height: 1.3,
  mass: 1,
  speed: 4,
  health: 60,
  touchDamage: 6,
  climbs: true,
  drops: { xp: 10, ticketChance: 0.1, tickets: 1, treatChance: 0.01 },
};

const ATTACK = { ...CIRCLE_ATTACK, name: 'A rude remark' };

function listAvailable(values: FileValues, kind: Kind): Unchecked[] {
  return listThings(values)
    .filter((other) => other.kind === kind && other.availability === 'available')
    .map(({ path }) => values.get(path))
    .filter(isRecord);
}

/** A Talent that no Showstopper of this weapon uses yet: `wanted` if it is free, or else a shared one. */
export function freeTalentFor(values: FileValues, weaponId: unknown, wanted?: unknown): unknown {
  const taken = listAvailable(values, 'showstoppers').flatMap((other) =>
    other.weapon === weaponId ? [other.talent] : [],
  );
  const shared = listAvailable(values, 'talents').flatMap(({ id, performer }) => (performer ? [] : [id]));
  return [wanted, ...shared].find((id) => id !== undefined && !taken.includes(id)) ?? wanted;
}

const SHOWSTOPPER_DAMAGE_MULTIPLIER = 2;

const SHOWSTOPPER: Template = {
  name: 'Its weapon, hitting harder',
  fields(_, values, given) {
    const turning = listAvailable(values, 'weapons').find(({ id }) =>
      listAvailable(values, 'upgrades').some((upgrade) => upgrade.weapon === id),
    );
    const weaponId = given.weapon ?? turning?.id;
    const fields = findFile(values, 'weapons', weaponId) ?? {};
    return {
      ...fields,
      blurb: 'Bigger and better.',
      weapon: weaponId,
      talent: freeTalentFor(values, weaponId),
      damage: Number(fields.damage) * SHOWSTOPPER_DAMAGE_MULTIPLIER,
    };
  },
};

/** The body, strength and drops of the weakest of its kind that is not built from the crowd, with one plain attack. */
const BIG_ENEMY: Template = {
  name: 'A big one with a marked attack',
  fields(others) {
    const similar =
      nearestIn(
        others.filter((other) => !valueAt(other, ['brain', 'carries'])),
        'health',
        0,
      ) ?? {};
    const { icon, model, radius, height, mass, speed, health, touchDamage, climbs, drops } = similar;
    const sound = valueAt(similar, ['brain', 'phases', 0, 'attacks', 0, 'sound']);
    const attack = {
      ...ATTACK,
      range: 30,
      hitbox: { shape: 'circle', radius: 3.5 },
      damage: 20,
      windupSeconds: 1.2,
      sound,
    };
    const brain = { ...createBrain([attack]), isRelentless: true };
    return {
      blurb: 'Hard to miss.',
      icon,
      model,
      radius,
      height,
      mass,
      speed,
      health,
      touchDamage,
      climbs,
      drops,
      brain,
    };
  },
};

const COSTUME: Template = {
  name: 'Their usual colours',
  fields(_, values, given) {
    const performers = listAvailable(values, 'performers');
    const wearer = performers.find(({ id }) => id === given.performer) ?? nearestIn(performers, 'billing', 0);
    const paints = valueAt(findFile(values, 'models', wearer?.model), ['paints']);
    return { blurb: 'A change of clothes.', performer: wearer?.id, paints };
  },
};

const SET_PIECE = {
  blurb: 'Somewhere to stand.',
  icon: 'podium',
  map: [...Array<string>(5).fill('1111111'), ...Array<string>(4).fill('..^^^..')],
};

const GROUND = { grip: 0.4, look: { pattern: 'ice', colours: ['#346488', '#b8d8f0'], edge: '#b0c0d8' } };

const PROP = {
  radius: 0.6,
  height: 4,
  parts: [
    {
      shape: 'lathe',
      profile: [
        [0.6, 0],
        [0.4, 3.2],
      ],
      paints: ['valance', 'cream'],
    },
    { shape: 'sphere', radius: 0.6, at: [0, 3.5, 0], paints: ['brass'] },
  ],
};

const HOUSE_RULES: readonly Template[] = [
  {
    name: 'A faster crowd, for more XP',
    fields: () => ({
      blurb: 'The crowd has a train to catch.',
      icon: 'sprint',
      reward: 'More XP',
      modifiers: [{ stat: 'xpGain', amount: 25 }],
      crowd: { speedMultiplier: 1.25 },
    }),
  },
  {
    name: 'Twice as many, half as tough',
    fields: () => ({
      blurb: 'Two for the price of one.',
      icon: 'two-coins',
      reward: 'More Tickets',
      modifiers: [{ stat: 'ticketGain', amount: 25 }],
      crowd: { countMultiplier: 2, healthMultiplier: 0.5, dropMultiplier: 0.5 },
    }),
  },
  {
    name: 'Dim light and snow, for more luck',
    fields: () => ({
      blurb: 'The roof leaks, and it is snowing.',
      icon: 'snowman',
      reward: 'Better luck',
      modifiers: [{ stat: 'luck', amount: 20 }],
      look: { light: '#6878b0', air: { shape: 'scrap', colour: '#ffffff', size: 0.25, riseSpeed: -2 } },
    }),
  },
];

function oneShortAct(values: FileValues): Unchecked {
  return { icon: 'gauntlet', mode: 'short', acts: [{ act: valueAt(values.get(RUN_FILE), ['acts', 0]) }] };
}

const CHALLENGES: readonly Template[] = [
  { name: 'Win one short Act', fields: (_, values) => ({ ...oneShortAct(values), blurb: 'Win one short Act.' }) },
  {
    name: 'Win it, and reach a count',
    fields: (_, values) => ({
      ...oneShortAct(values),
      blurb: 'Win one short Act, and see off a great many.',
      goal: { provided: [{ measure: 'kills', atLeast: 2000 }] },
    }),
  },
  {
    name: 'Last in Sold Out',
    fields: () => ({
      blurb: 'Stay on your feet in Sold Out.',
      icon: 'stopwatch',
      mode: 'sold-out',
      goal: { mustWin: false, provided: [{ measure: 'soldOutSeconds', atLeast: 300 }] },
    }),
  },
];

export const TEMPLATES: Partial<Record<Kind, readonly Template[]>> = {
  weapons: [
    weapon('A straight shot', {
      damage: 60,
      intervalSeconds: 0.6,
      targeting: { rule: 'nearest', range: 16 },
      delivery: { type: 'shot', speed: 24, radius: 0.35, lifeSeconds: 1, spreadDegrees: 12 },
      supports: [...ANY_WEAPON_SUPPORTS, 'size', 'projectileSpeed', 'pierce', 'bounce'],
    }),
    weapon('A shell that bursts', {
      damage: 100,
      intervalSeconds: 1.2,
      targeting: { rule: 'nearest', range: 20 },
      delivery: { type: 'lob', speed: 20, radius: 0.4, gravity: 40, scatter: 3 },
      effects: [{ type: 'damage' }, { type: 'splash', radius: 2, damageShare: 0.5, throwSpeed: 8 }],
      supports: [...ANY_WEAPON_SUPPORTS, 'size', 'knockback'],
    }),
    weapon('A beam that jumps', {
      damage: 60,
      intervalSeconds: 0.9,
      targeting: { rule: 'nearest', range: 16 },
      delivery: { type: 'beam' },
      effects: [{ type: 'damage' }, { type: 'chain', jumps: 2, range: 6, falloff: 0.7 }],
      supports: [...ANY_WEAPON_SUPPORTS, 'chain'],
    }),
  ],
  showstoppers: [SHOWSTOPPER],
  upgrades: [
    { name: 'A gain in one stat', fields: () => ({ blurb: 'A little better.', modifiers: [{ amount: 10 }] }) },
  ],
  talents: [
    {
      name: 'A gain in one stat',
      fields: () => ({ blurb: 'Practice pays.', maxLevel: 6, modifiers: [{ stat: 'armour', amount: 10 }] }),
    },
  ],
  items: [
    {
      name: 'A gain in one stat',
      fields: () => ({ blurb: 'Handy to have.', modifiers: [{ stat: 'speed', amount: 5 }] }),
    },
  ],
  performers: [
    {
      name: 'An all-rounder',
      fields(others) {
        const { model, weapon: opener } = nearestIn(others, 'billing', 0) ?? {};
        return { blurb: 'New to the ring.', billing: 50, model, weapon: opener, modifiers: [] };
      },
    },
  ],
  enemies: [
    {
      name: 'One of the crowd',
      fields(others) {
        const similar = nearestIn(
          others.filter(({ brain }) => !brain),
          'health',
          ENEMY.health,
        );
        return { ...ENEMY, blurb: 'Wants a closer look.', model: similar?.model };
      },
    },
    {
      name: 'A specialist with a marked attack',
      fields(others) {
        const similar = nearestIn(
          others.filter(({ brain }) => brain),
          'health',
          ENEMY.health,
        );
        const attack = { ...ATTACK, sound: valueAt(similar, ['brain', 'phases', 0, 'attacks', 0, 'sound']) };
        const brain = createBrain([attack]);
        return { ...ENEMY, blurb: 'Has opinions.', model: similar?.model, brain };
      },
    },
  ],
  elites: [BIG_ENEMY],
  headliners: [BIG_ENEMY],
  costumes: [COSTUME],
  'set-pieces': [{ name: 'A platform with a ramp', fields: () => SET_PIECE }],
  venues: [
    {
      name: 'A tent in colours of its own',
      fields(others, values) {
        const home = others.find(({ id }) => id === valueAt(values.get(RUN_FILE), ['homeVenue'])) ?? others.at(0);
        return { blurb: 'One night only.', icon: 'camping-tent', shell: home?.shell };
      },
    },
  ],
  'house-rules': HOUSE_RULES,
  challenges: CHALLENGES,
  shells: [{ name: 'Under the open sky', fields: () => ({ skyStreaks: 'clouds', stands: { rows: 3, bays: 6 } }) }],
  grounds: [{ name: 'Something slippery', fields: () => GROUND }],
  props: [{ name: 'A striped post', fields: () => PROP }],
};

/** With no template, it has the required fields alone. */
export function completeTemplate(
  values: FileValues,
  kind: Kind,
  template: Template | undefined,
  given: Unchecked = {},
): unknown {
  const fields = { ...template?.fields(listAvailable(values, kind), values, given), ...given };
  return fillIn(KINDS[kind], fields, createSuggester(values, fields));
}
