// Starts a run for a person at some moment of an Act. This code runs in the preview's frame.
import type { GameParts } from '../../app/scenarios/scenario';
import type { ScenarioDriver } from '../../app/scenarios/scenario-driver';
import { placePerformer } from '../../app/scenarios/scenario-setup';
import type { Content } from '../../content/catalog';
import { generateArena } from '../../sim/arena/generate';
import type { BillTerms } from '../../sim/state/run';
import { GRANTS, type Subject } from './grants';
import { skipTo } from './stage-tuning';

export interface ActMoment extends BillTerms {
  act: string;
  seconds: number;
  /** Arrives at once, ahead of the Performer. */
  brings?: Subject;
  /** The Performer starts in front of this set piece. */
  setPiece?: string;
}

/** Long enough for a Showtime's warning. */
const LEAD_SECONDS = 5;
const MAX_SEEDS = 30;
/** Less than the narrowest lane between two structures, in u. */
const STANDING_GAP = 5;

function findSeed(content: Content, actIndex: number, { act, venue, setPiece }: ActMoment): string {
  for (let seed = 1; seed <= MAX_SEEDS; seed++) {
    const arena = setPiece && generateArena(content, String(seed), actIndex, { act, venue });
    if (!arena || arena.setPieces.some(({ id }) => id === setPiece)) return String(seed);
  }
  throw new Error(`it stands in none of ${MAX_SEEDS} arenas. Make it smaller, or place it elsewhere.`);
}

/** The Act must be in the run's order. The Performer has a build that suits the time, and can be hurt. */
export async function playMoment(driver: ScenarioDriver, parts: GameParts, moment: ActMoment): Promise<void> {
  const { act, seconds, brings, setPiece, ...bill } = moment;
  const actIndex = parts.content.config.run.acts.indexOf(act);
  await driver.openRun({
    actIndex,
    bill,
    seed: findSeed(parts.content, actIndex, moment),
    hasOpeningWave: seconds === 0,
  });
  await skipTo(driver, brings ? seconds : Math.max(0, seconds - LEAD_SECONDS));
  const { world } = driver;
  const landmark = world.terrain.arena.setPieces.find(({ id }) => id === setPiece);
  if (landmark) {
    const { x, z, width, depth, heading } = landmark;
    const [awayX, awayZ] = [Math.sin(heading), Math.cos(heading)];
    placePerformer(
      world,
      x + awayX * (width / 2 + STANDING_GAP),
      z + awayZ * (depth / 2 + STANDING_GAP),
      heading + Math.PI,
    );
  } else placePerformer(world, 0, 0, 0);
  driver.aimCamera(driver.player.motor.heading);
  if (brings) GRANTS[brings.kind]?.(world, brings);
  Object.assign(world.state.cheats, { isInvulnerable: false, wereUsed: true });
  driver.setSource(parts.runFactory.human);
}
