import { floorExactly } from '../../core/maths';
import { secondsOf } from '../../core/time';
import { NO_ENTITY } from '../components';
import { moveEventTo } from '../emit';
import { gainTickets } from '../rewards/tickets';
import type { World } from '../world';
import { billedHeadliner, isSoldOut, ticksIntoEncore } from './clock';
import { announce } from './tally';

export function recordHeadlinerDefeat(world: World, headliner: number): void {
  const { act } = world.state;
  const { Body } = world.components;
  const tuning = world.content.config.run;
  const id = billedHeadliner(world);
  act.headlinerDefeat = { x: Body.x[headliner], y: Body.y[headliner], z: Body.z[headliner], tick: act.ticks };
  act.headlinerEntity = NO_ENTITY;
  const secondsLeft = isSoldOut(world) ? 0 : secondsOf(Math.max(0, -ticksIntoEncore(act, tuning)));
  const paid = gainTickets(world, floorExactly(secondsLeft * tuning.quickKillTicketsPerSecond), headliner);
  moveEventTo(world, announce(world, 'headliner-defeated', id), headliner).amount = paid;
}
