// Taking a seat, going away and coming back. Commands alone say so, so that replays and lockstep need nothing else.
import { ticksOf } from '../../core/time';
import { FlowField } from '../arena/flow-field';
import type { Command } from '../command';
import { createMotor } from '../motor/motor';
import { standDown } from '../player/health';
import { setBuild } from '../rules/build';
import { xpToLeave } from '../rules/earnings';
import { emitAtPlayer } from '../rules/emit';
import { definitionOf, isElite } from '../rules/enemies';
import { assemblePlayer, createStartingPlayer } from '../rules/new-player';
import { pickPlayer } from '../rules/players';
import { isOnStage, scaleOf } from '../rules/troupe';
import { MAX_COUNTER, MAX_PLAYERS, type Player } from '../state/player';
import type { World } from '../state/world';
import { isRiding, keepSafeFor } from '../tricks/impact';

/** Seats a player for each command beyond those of the present ones. A lone player's open screen becomes their tray. */
export function seatNewcomers(world: World, commands: readonly Command[]): void {
  const { content, state, players } = world;
  const { newcomer } = content.config.troupe;
  for (const command of commands.slice(players.length, MAX_PLAYERS)) {
    const performer = content.performers.has(command.performer) ? command.performer : content.performers.list[0].id;
    const index = players.length;
    const player = assemblePlayer(content, createStartingPlayer(content, state.setup, performer, index), index);
    setBuild(world, player, { ...player.build, houseRules: world.house.rules.map(({ id }) => id) });
    player.progress.xp = Math.min(MAX_COUNTER, ...players.map((each) => totalXpOf(world, each)));
    player.progress.tickets = Math.floor(
      Math.min(...players.map(({ tally }) => tally.ticketsEarned)) * newcomer.ticketShare,
    );
    player.tricks.applause = players[0].tricks.applause;
    player.guardedUntilTick = state.tick + ticksOf(newcomer.guardSeconds);
    Object.assign(player.troupe, { isAway: command.isAway, leftTick: state.tick, absentTicks: state.tick });
    placeBesidePartner(world, player);
    for (const { progress } of players) progress.revealedItem = null;
    players.push(player);
    world.routes.push(new FlowField(world.walkGraph));
    state.setup = { ...state.setup, partners: [...(state.setup.partners ?? []), performer] };
    state.phase = 'playing';
    emitAtPlayer(world, player, { type: 'player-joined' });
  }
}

function totalXpOf({ content }: World, { progress }: Player): number {
  let xp = progress.xp;
  for (let level = 1; level < progress.level && xp < MAX_COUNTER; level++)
    xp += xpToLeave(level, content.config.progression);
  return xp;
}

/** A partner on a ride may be over anything, so then it is the centre ring, which is always clear. */
function placeBesidePartner(world: World, player: Player): void {
  const partner = pickPlayer(world);
  const { x, floorY, z } = partner.motor;
  player.motor = isRiding(partner) ? createMotor(0, world.terrain.heightAt(0, 0), 0) : createMotor(x, floorY, z);
}

/** False when no tick may pass, because every player who is standing is away. */
export function takeAttendance(world: World, commands: readonly Command[]): boolean {
  const { players, state } = world;
  if (commands.every(({ isAway }) => isAway)) return false;
  for (const { troupe, index } of players) troupe.awaySteps = commands[index].isAway ? troupe.awaySteps + 1 : 0;
  const standing = players.filter(({ isDown }) => !isDown);
  if (standing.every(({ troupe }) => troupe.awaySteps > 0)) {
    const waitSteps = ticksOf(world.content.config.troupe.absence.waitSeconds);
    if (standing.every(({ troupe }) => troupe.awaySteps > waitSteps)) state.phase = 'defeat';
    return false;
  }
  for (const player of players) if (mayLeave(world, player)) leave(world, player);
  for (const player of players) if (mayComeBack(world, player)) comeBack(world, player);
  for (const { troupe } of players) if (troupe.isAway) troupe.absentTicks++;
  scaleToHeadcount(world);
  return true;
}

/** Whoever is being hurt lingers, or hiding the page would be a way out of a crush. */
function mayLeave({ content, state }: World, { troupe, lastHurtTick }: Player): boolean {
  if (troupe.isAway || troupe.awaySteps === 0) return false;
  const { hurtSeconds, lingerSeconds } = content.config.troupe.absence;
  return state.tick - lastHurtTick > ticksOf(hurtSeconds) || troupe.awaySteps > ticksOf(lingerSeconds);
}

/** Not at once, or a flicker would dodge any blow. */
function mayComeBack({ content, state, players }: World, { troupe, isDown }: Player): boolean {
  if (!troupe.isAway || troupe.awaySteps > 0) return false;
  const isDue = state.tick - troupe.leftTick >= ticksOf(content.config.troupe.absence.leastSeconds);
  return isDue || isDown || !players.some(isOnStage);
}

function leave(world: World, player: Player): void {
  player.troupe.isAway = true;
  player.troupe.leftTick = world.state.tick;
  if (!player.isDown) standDown(player);
  emitAtPlayer(world, player, { type: 'player-left' });
}

function comeBack(world: World, player: Player): void {
  const { rejoinSeconds, safeSeconds } = world.content.config.troupe.absence;
  const isLate = world.state.tick - player.troupe.leftTick > ticksOf(rejoinSeconds);
  if (isLate && !player.isDown && world.players.some(isOnStage)) placeBesidePartner(world, player);
  player.troupe.isAway = false;
  keepSafeFor(player, safeSeconds);
  emitAtPlayer(world, player, { type: 'player-returned' });
}

/** Elites and Headliners keep their share of health, so nothing is gained by being away as one arrives. */
function scaleToHeadcount(world: World): void {
  const { health, maxHealth } = world.components.Enemy;
  const before = scaleOf(world).bossHealthMultiplier;
  world.state.headcount = Math.max(1, world.players.filter(({ troupe }) => !troupe.isAway).length);
  const change = scaleOf(world).bossHealthMultiplier / before;
  if (change === 1) return;
  for (const enemy of world.members.Brain) {
    if (!isElite(world, enemy) && !world.content.headliners.has(definitionOf(world, enemy).id)) continue;
    maxHealth[enemy] = Math.max(1, maxHealth[enemy] * change);
    health[enemy] *= change;
  }
}
