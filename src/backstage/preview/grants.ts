// Gives or spawns a thing in a run, by its kind. This code runs in the preview's frame.
import { performersInBillingOrder } from '../../content/billing';
import type { Content } from '../../content/catalog';
import type { Kind } from '../../content/kinds';
import { addAffix, spawnElite } from '../../sim/brains/elites';
import { NO_ENTITY } from '../../sim/ecs/components';
import { takeCard } from '../../sim/progression/level-up';
import { buildWithItem, grantBoon, setBuild } from '../../sim/rules/build';
import { spawnRewardNear } from '../../sim/rules/rewards';
import { spawnEnemy } from '../../sim/rules/spawn';
import type { World } from '../../sim/state/world';
import { investIn } from '../../sim/trials/weapon-trial';

export interface Subject {
  kind: Kind;
  id: string;
  /** For a weapon. */
  level?: number;
  /** For an enemy: the only attack that it is to use. */
  attack?: readonly [phaseIndex: number, attackIndex: number];
}

/** Where an enemy spawns, in u ahead of the Performer. */
export const ENTRANCE_DISTANCE = 11;

function holdOnly(world: World, weapon: string, level: number, showstopper: string | null = null): void {
  const held = { ...investIn(world.content, weapon, { level }), showstopper };
  setBuild(world, world.players[0], { ...world.players[0].build, weapons: [held] });
}

function ahead({ players: [{ motor }] }: World): [x: number, z: number] {
  return [motor.x, motor.z + ENTRANCE_DISTANCE];
}

const spawnAhead = (world: World, { id }: Subject): void =>
  void spawnEnemy(world, world.content.bestiary.indexOf(id), ...ahead(world));

export const GRANTS: Partial<Record<Kind, (world: World, subject: Subject) => void>> = {
  weapons: (world, { id, level = 1 }) => holdOnly(world, id, level),
  upgrades(world, { id }) {
    holdOnly(world, world.content.upgrades.get(id).weapon, 1);
    takeCard(world, world.players[0], { type: 'upgrade', id, rarity: 'common' });
  },
  showstoppers(world, { id }) {
    const { showstoppers, config } = world.content;
    holdOnly(world, showstoppers.get(id).weapon, config.progression.maxWeaponLevel, id);
  },
  talents: (world, { id }) => takeCard(world, world.players[0], { type: 'talent', id, rarity: 'common' }),
  items: (world, { id }) => setBuild(world, world.players[0], buildWithItem(world.players[0].build, id)),
  boons: (world, { id }) => void grantBoon(world, world.players[0], id),
  enemies: spawnAhead,
  headliners: spawnAhead,
  elites: (world, { id }) => void spawnElite(world, ...ahead(world), id, 0),
  affixes(world, { id }) {
    const elite = spawnElite(world, ...ahead(world), undefined, 0);
    if (elite !== NO_ENTITY) addAffix(world, elite, id);
  },
  rewards: (world, { id }) => void spawnRewardNear(world, world.players[0], id, world.players[0].motor),
};

/** The thing's own Performer if it has one, or else the first in billing order. */
export function performerFor(content: Content, { kind, id }: Subject): string {
  if (kind === 'performers') return id;
  if (kind === 'costumes') return content.costumes.get(id).performer;
  const bill = performersInBillingOrder(content);
  if (kind === 'talents') return content.talents.get(id).performer ?? bill[0].id;
  const weapon = kind === 'upgrades' || kind === 'showstoppers' ? content[kind].get(id).weapon : id;
  return (bill.find((performer) => performer.weapon === weapon) ?? bill[0]).id;
}
