// The rules that harder tiers and house rules add. A tier has its own twists and those of every easier one.
import type { Showtime } from '../../content/schemas/act';
import type { Twist } from '../../content/schemas/tier';
import { nextChance } from '../../core/random';
import { ticksOf } from '../../core/time';
import { chooseSide, spawnFormation } from '../crowd/formations';
import { NO_ENTITY } from '../ecs/components';
import { MAX_SCHEDULED_ENEMIES } from '../ecs/entities';
import { placeOf } from '../rules/bodies';
import { tierAt } from '../rules/clock';
import { emitAt, emitAtPlayer } from '../rules/emit';
import { definitionOf } from '../rules/enemies';
import { targetOf } from '../rules/players';
import { readPressure } from '../rules/pressure';
import { spawnEnemy } from '../rules/spawn';
import { findSpawnSpot } from '../rules/spawn-spot';
import { isOnStage } from '../rules/troupe';
import { NO_PLAYER, type Player } from '../state/player';
import type { House, Kill, World } from '../state/world';
import { CENTRE_RING } from './headliner';

type TwistOf<Type extends Twist['type']> = Extract<Twist, { type: Type }>;

interface TwistRules<Each extends Twist> {
  everyTick?(world: World, twist: Each): void;
  /** True if it has used the body, which no other twist then gets. */
  onKill?(world: World, twist: Each, fallen: number): boolean;
  onChest?(world: World, twist: Each, opener: Player): void;
}

const TWISTS: { [Type in Twist['type']]: TwistRules<TwistOf<Type>> } = {
  gatecrashers: { everyTick: crashGate },
  boos: { everyTick: boo },
  understudy: { everyTick: sendUnderstudy },
  'second-wind': { onKill: raiseFallen },
  ambush: { onChest: (world, twist, opener) => sendBand(world, opener, twist, 'ring') },
};

const rulesOf = (twist: Twist): TwistRules<Twist> => TWISTS[twist.type];

const twistsByHouse = new WeakMap<House, Twist[]>();

/** The tier's, and then those of the house rules. */
export function listTwists({ content, state, house }: World): readonly Twist[] {
  if (!twistsByHouse.has(house)) {
    const tiers = Array.from({ length: state.setup.tier }, (_, index) => tierAt(content, index + 1));
    twistsByHouse.set(
      house,
      [...tiers, ...house.rules].flatMap(({ twists }) => twists),
    );
  }
  return twistsByHouse.get(house)!;
}

export function playTwists(world: World): void {
  for (const twist of listTwists(world)) rulesOf(twist).everyTick?.(world, twist);
}

export function playTwistsOnKill(world: World, { enemy }: Kill): void {
  for (const twist of listTwists(world)) if (rulesOf(twist).onKill?.(world, twist, enemy)) return;
}

export function playTwistsOnChest(world: World, player: Player): void {
  for (const twist of listTwists(world)) rulesOf(twist).onChest?.(world, twist, player);
}

function raiseFallen(world: World, twist: TwistOf<'second-wind'>, fallen: number): boolean {
  const { Body } = world.components;
  const { id, brain } = definitionOf(world, fallen);
  if (brain || twist.enemy === id || !nextChance(world.state.random.spawns, twist.chance) || !hasRoom(world))
    return false;
  spawnEnemy(world, world.content.bestiary.indexOf(twist.enemy), Body.x[fallen], Body.z[fallen]);
  return true;
}

function hasRoom(world: World): boolean {
  return world.members.Enemy.length < MAX_SCHEDULED_ENEMIES;
}

function sendBand(
  world: World,
  player: Player,
  twist: TwistOf<'gatecrashers' | 'boos' | 'ambush'>,
  formation: Showtime['formation'],
): void {
  const ownCap = readPressure(world).cap / world.state.headcount;
  const count = Math.max(twist.count, Math.round(ownCap * twist.capShare));
  emitAtPlayer(world, player, { type: 'twist', twist: twist.type });
  if (hasRoom(world))
    spawnFormation(world, player, { formation, enemy: twist.enemy, count }, chooseSide(world, player));
}

/** They keep out of a Showtime and of a Headliner's fight. */
function crashGate(world: World, twist: TwistOf<'gatecrashers'>): void {
  const { act } = world.state;
  const everyTicks = ticksOf(twist.everySeconds);
  if (act.ticks % everyTicks !== 0 || act.isShowtime || act.headlinerEntity !== NO_ENTITY) return;
  const formation = twist.formations[(act.ticks / everyTicks - 1) % twist.formations.length];
  for (const player of world.players.filter(isOnStage)) sendBand(world, player, twist, formation);
}

function boo(world: World, twist: TwistOf<'boos'>): void {
  for (const player of world.players) {
    if (!isOnStage(player) || player.tricks.silentTicks < ticksOf(twist.afterSeconds)) continue;
    player.tricks.silentTicks = 0;
    sendBand(world, player, twist, 'ring');
  }
}

function sendUnderstudy(world: World, twist: TwistOf<'understudy'>): void {
  const { Body, Enemy } = world.components;
  const { act, tick } = world.state;
  const star = act.headlinerEntity;
  if (star === NO_ENTITY || tick - Body.bornTick[star] !== ticksOf(twist.afterSeconds)) return;
  const spot = findSpawnSpot(world, targetOf(world, star)) ?? CENTRE_RING;
  const understudy = spawnEnemy(world, Enemy.kind[star], spot.x, spot.z);
  if (understudy === NO_ENTITY) return;
  weakenUnderstudy(world, understudy, Enemy.maxHealth[star], twist);
  emitAt(world, NO_PLAYER, placeOf(world, understudy), { type: 'twist', twist: twist.type });
}

export function weakenUnderstudy(
  { components: { Enemy } }: World,
  understudy: number,
  starHealth: number,
  twist: TwistOf<'understudy'>,
): void {
  Enemy.health[understudy] = Enemy.maxHealth[understudy] = Math.ceil(starHealth * twist.healthShare);
}
