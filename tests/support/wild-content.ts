// Seeded content that its schemas accept, with most numbers at one end of their range or the other.
import { z } from 'zod';
import { CONFIGS, KINDS } from '../../src/content/kinds';
import { createRandom, nextBetween, nextChance, nextWhole, pickOne } from '../../src/core/random';
import { contentWith, SHIPPED } from './content';

const WILD_KINDS = ['boons', 'items', 'strikes', 'weapons', 'enemies', 'launchers'];
const WILD_CONFIGS = ['arms', 'combat', 'pickups', 'progression', 'foes', 'tricks', 'crowd'];
const TRIES = 200;

export const wildIds = (kind) => ['a', 'b', 'c'].map((letter) => `wild-${kind}-${letter}`);

function generate(node, random) {
  const inner = (each) => generate(each, random);
  const choices = node.oneOf ?? node.anyOf;
  if (choices) return inner(pickOne(random, choices));
  if (node.const !== undefined) return node.const;
  if (node.enum) return pickOne(random, node.enum);
  if (node.refersTo === 'icons') return 'cannon';
  if (WILD_KINDS.includes(node.refersTo)) return pickOne(random, wildIds(node.refersTo));
  if (node.refersTo) return pickOne(random, SHIPPED[node.refersTo].list).id;
  if (node.type === 'boolean') return nextChance(random, 0.5);
  if (node.type === 'string') return node.isColour ? '#ffffff' : 'wild';
  if (node.type === 'array') {
    return Array.from({ length: nextWhole(random, node.minItems ?? 0, node.maxItems ?? 4) }, () => inner(node.items));
  }
  if (node.type === 'object') {
    const fields =
      node.properties ??
      Object.fromEntries((node.propertyNames.enum ?? ['wild']).map((key) => [key, node.additionalProperties]));
    const chosen = Object.entries(fields).filter(([key]) => node.required?.includes(key) || nextChance(random, 0.5));
    return Object.fromEntries(chosen.map(([key, field]) => [key, inner(field)]));
  }
  const between = (node.type === 'integer' ? nextWhole : nextBetween)(random, node.minimum, node.maximum);
  return pickOne(random, [node.minimum, node.maximum, between]);
}

function wildFile(schema, random, fields) {
  const shape = z.toJSONSchema(schema, { io: 'input' });
  for (let tries = 0; tries < TRIES; tries++) {
    const value = { ...generate(shape, random), ...fields };
    if (schema.safeParse(value).success) return JSON.stringify(value);
  }
  throw new Error('No valid file was generated.');
}

/** Three wild things of each kind, which refer only to each other, and the first Act's crowd made of them. */
export function wildContent(seed) {
  const random = createRandom(seed, 'wild');
  const things = WILD_KINDS.flatMap((kind) =>
    wildIds(kind).map((id) => [`${kind}/${id}.json`, wildFile(KINDS[kind], random, { id })]),
  );
  const configs = WILD_CONFIGS.filter(() => nextChance(random, 0.5)).map((name) => [
    `config/${name}.json`,
    wildFile(CONFIGS[name], random, name === 'progression' ? { weaponSlots: 4 } : {}),
  ]);
  const rule = wildFile(KINDS['house-rules'], createRandom(seed, 'wild rule'), { id: 'wild', prize: 'open-chest' });
  const atAnyPace = () => pickOne(random, [0, 0.001, 0.02, 1]);
  return contentWith(Object.fromEntries([...things, ...configs]), {
    'house-rules/wild.json': rule,
    'rewards/hanging-chest.json'(reward) {
      reward.hangHeight = pickOne(random, [0.1, 14]);
      reward.payout.choices = nextWhole(random, 1, 4);
    },
    'acts/opening-act.json'(act) {
      act.opening = { enemy: pickOne(random, wildIds('enemies')), count: pickOne(random, [1, 100]) };
      act.surgeEverySeconds = atAnyPace();
      act.towerEverySeconds = atAnyPace();
      for (const cue of act.schedule) cue.damageMultiplier = pickOne(random, [0.1, 100]);
      for (const cue of act.schedule) cue.mix = wildIds('enemies').map((enemy) => ({ enemy, weight: 1 }));
    },
  });
}
