import { expect, test } from 'vitest';
import { captureContext, captureRun, recordCapture } from '../../src/save/run/run-capture';
import { openRun } from '../../src/save/run/open-run';
import { createPapers, noteArrival } from '../../src/save/run/run-record';
import { MAX_SAVE_MEGABYTES, parseSave } from '../../src/save/save-file';
import { createFlatArena } from '../../src/sim/arena/arena';
import { POOL_CAPS } from '../../src/sim/ecs/entities';
import { spawnEnemy } from '../../src/sim/rules/spawn';
import { hashWorld } from '../../src/sim/snapshot';
import { play, stage } from '../support/stage';
import { fileOf } from './support';

test('an autosave of 20,000 enemies comes back whole from a file, and ten such runs fit in one', () => {
  const world = stage({ weapons: ['juggling-ball'], arena: createFlatArena(115), isInvulnerable: true });
  const papers = createPapers();
  noteArrival(papers, world, undefined);
  for (let i = 0; i < POOL_CAPS.Enemy; i++) {
    const [radius, angle] = [0.5 * Math.sqrt(i + 40), i * 2.39996];
    spawnEnemy(world, world.content.bestiary.indexOf('spectator'), radius * Math.sin(angle), radius * Math.cos(angle));
  }
  // Until they walk, since numbers in motion take the most digits.
  play(world, 60);
  expect(world.members.Enemy.length).toBeGreaterThanOrEqual(20_000);

  const file = fileOf(recordCapture(captureRun(world, papers, undefined, 1000), captureContext(world, papers)));
  expect(10 * file.length).toBeLessThan(MAX_SAVE_MEGABYTES * 1e6);
  expect(hashWorld(openRun(world.content, parseSave(file).get('run/a')).world)).toBe(hashWorld(world));
});
