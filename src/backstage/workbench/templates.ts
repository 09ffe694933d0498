// What a new thing can start as, besides a copy. Whatever a template leaves out is filled in from the schema.
import type { Unchecked } from '../../content/fields';
import { type Kind, KINDS } from '../../content/kinds';
import { createSuggester } from '../editing/suggest';
import type { Values } from '../editing/things';
import { fillIn } from '../forms/fill-in';

export interface Template {
  name: string;
  fields: Unchecked;
}

const ANY_WEAPON_SUPPORTS = ['damage', 'attackSpeed', 'critChance', 'critDamage', 'count'];

function weapon(name: string, borrowsFrom: string, fields: Unchecked): Template {
  const dress = { look: borrowsFrom, fireSound: `${borrowsFrom}-fire`, hitSound: `${borrowsFrom}-hit` };
  return { name, fields: { blurb: `${name}.`, count: 1, effects: [{ type: 'damage' }], ...dress, ...fields } };
}

const SPECTATOR = {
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

const ATTACK = {
  name: 'A rude remark',
  range: 10,
  origin: 'target',
  hitbox: { shape: 'circle', radius: 2 },
  damage: 12,
  windupSeconds: 1,
  activeSeconds: 0.2,
  recoverySeconds: 2,
  sound: 'tomato-splat',
};

export const TEMPLATES: Partial<Record<Kind, readonly Template[]>> = {
  weapons: [
    weapon('A straight shot', 'juggling-ball', {
      damage: 60,
      intervalSeconds: 0.6,
      targeting: { rule: 'nearest', range: 16 },
      delivery: { type: 'shot', speed: 24, radius: 0.35, lifeSeconds: 1, spreadDegrees: 12 },
      supports: [...ANY_WEAPON_SUPPORTS, 'size', 'projectileSpeed', 'pierce', 'bounce'],
    }),
    weapon('A shell that bursts', 'cannon', {
      damage: 100,
      intervalSeconds: 1.2,
      targeting: { rule: 'nearest', range: 20 },
      delivery: { type: 'lob', speed: 20, radius: 0.4, gravity: 40, scatter: 3 },
      effects: [{ type: 'damage' }, { type: 'splash', radius: 2, damageShare: 0.5, throwSpeed: 8 }],
      supports: [...ANY_WEAPON_SUPPORTS, 'size', 'knockback'],
    }),
    weapon('A beam that jumps', 'spotlight-bolt', {
      damage: 60,
      intervalSeconds: 0.9,
      targeting: { rule: 'nearest', range: 16 },
      delivery: { type: 'beam' },
      effects: [{ type: 'damage' }, { type: 'chain', jumps: 2, range: 6, falloff: 0.7 }],
      supports: [...ANY_WEAPON_SUPPORTS, 'chain'],
    }),
  ],
  upgrades: [{ name: 'A gain in one stat', fields: { blurb: 'A little better.', modifiers: [{ amount: 10 }] } }],
  talents: [
    {
      name: 'A gain in one stat',
      fields: { blurb: 'Practice pays.', maxLevel: 6, modifiers: [{ stat: 'armour', amount: 10 }] },
    },
  ],
  items: [
    { name: 'A gain in one stat', fields: { blurb: 'Handy to have.', modifiers: [{ stat: 'speed', amount: 5 }] } },
  ],
  performers: [
    {
      name: 'An all-rounder',
      fields: { blurb: 'New to the ring.', billing: 50, model: 'juggler', weapon: 'juggling-ball', modifiers: [] },
    },
  ],
  enemies: [
    { name: 'One of the crowd', fields: { ...SPECTATOR, blurb: 'Wants a closer look.', model: 'spectator' } },
    {
      name: 'A specialist with a marked attack',
      fields: {
        ...SPECTATOR,
        blurb: 'Has opinions.',
        model: 'heckler',
        brain: { sightRange: 50, memorySeconds: 10, phases: [{ fromHealthShare: 1, attacks: [ATTACK] }] },
      },
    },
  ],
};

export function completeTemplate(values: Values, kind: Kind, fields: Unchecked): unknown {
  return fillIn(KINDS[kind], fields, createSuggester(values, fields));
}
