// Surges, towers, trapezes and hanging prizes that the numbers of other files rule out.
import { cos, radians } from '../../core/maths';
import { ticksOf } from '../../core/time';
import type { Content } from '../catalog';
import { type Finding, neverMet } from '../problem';
import type { Act } from '../schemas/act';
import { LAUNCHER_CATCH_HEIGHT } from '../schemas/launcher';

/** A leap stays within reach of a prize for no longer, in seconds. */
const LONGEST_HOLD_ALOFT = 1;

const inUnits = (length: number): string => `${Number(length.toFixed(1))} u`;

function* checkAct(act: Act): Iterable<Finding> {
  for (const field of ['surgeEverySeconds', 'towerEverySeconds'] as const) {
    if (act[field] > 0 && ticksOf(act[field]) === 0)
      yield neverMet('acts', act.id, [field], 'It never comes, because this is less than one tick.');
  }
}

function* checkTrapezes({ launchers, config: { movement, tricks } }: Content): Iterable<Finding> {
  for (const { id, launch } of launchers.list) {
    if (launch.type !== 'trapeze') continue;
    const at = (field: string, message: string): Finding => neverMet('launchers', id, ['launch', field], message);
    const highestBar = movement.jumpHeight + movement.height + LAUNCHER_CATCH_HEIGHT;
    if (launch.barHeight > highestBar)
      yield at(
        'barHeight',
        `A jump from the floor never catches it. The highest bar in reach is at ${inUnits(highestBar)}.`,
      );
    const feetY = launch.barHeight + launch.ropeLength * (1 - cos(radians(launch.releaseDegrees))) - movement.height;
    if (feetY > tricks.ceilingHeight)
      yield at(
        'releaseDegrees',
        `It swings the feet to ${inUnits(feetY)}, above the ceilingHeight of config/tricks.json.`,
      );
  }
}

function* checkPrizes({ rewards, headliners, config }: Content): Iterable<Finding> {
  const { crowd, tricks, pickups, movement } = config;
  const leapY = crowd.towers.height + movement.height + tricks.surf.jumpHeight;
  for (const { id, hangHeight, radius, holdSeconds } of rewards.list) {
    if (hangHeight === 0) continue;
    const reachY = leapY + pickups.interactRange + radius;
    if (Math.min(hangHeight, tricks.ceilingHeight) > reachY)
      yield neverMet(
        'rewards',
        id,
        ['hangHeight'],
        `It is out of reach: a leap off a tower takes nothing above ${inUnits(reachY)}.`,
      );
    if (holdSeconds > LONGEST_HOLD_ALOFT)
      yield neverMet(
        'rewards',
        id,
        ['holdSeconds'],
        `It hangs, and no leap stays by it for more than ${LONGEST_HOLD_ALOFT} s.`,
      );
  }
  for (const { id, drops } of headliners.list) {
    if (drops.reward !== undefined && rewards.get(drops.reward).hangHeight > 0)
      yield neverMet(
        'headliners',
        id,
        ['drops', 'reward'],
        'This reward hangs, so a winner may never get it. Choose one that stands.',
      );
  }
}

export function findOutOfReach(content: Content): Finding[] {
  return [
    ...content.acts.list.flatMap((act) => [...checkAct(act)]),
    ...checkTrapezes(content),
    ...checkPrizes(content),
  ];
}
