// Snapshots come from strangers, who can make a checksum match.
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { createBot } from '../../src/bots/create-bot';
import { playUntil } from '../../src/bots/play';
import { createRandom, pickOne } from '../../src/core/random';
import { openRun } from '../../src/save/run/open-run';
import { checkRunRecord } from '../../src/save/run/run-record';
import { SaveError } from '../../src/save/save-error';
import { SHIPPED } from '../support/content';
import { IS_LONG } from '../support/long';
import { forge, FORGED_VALUES, listPaths, recordBusyRun } from './forgery';

const record = recordBusyRun();

test.each([
  ['snapshot.arena.launcherSpots', {}, 'arena.launcherSpots is missing or out of range'],
  ['snapshot.arena.launcherSpots', [], 'the launchers are not those of the arena'],
  ['snapshot.arena.props.0.kind', 7, 'props.0.kind'],
  ['snapshot.arena.cellKinds.0', 1, 'the arena has no edge'],
  ['snapshot.arena.cellKinds.400', 9, 'arena.cellKinds is out of range'],
  ['snapshot.players', [], 'snapshot.players is missing or out of range'],
  ['snapshot.players', Array(5).fill(record.snapshot.players[0]), 'snapshot.players is missing or out of range'],
  ['snapshot.state.setup.partners', ['clown'], 'the players are not those of the setup'],
  ['snapshot.state.headcount', 2, 'a player who is not there'],
  ['snapshot.state.act.places.stalls.0.owner', 1, 'a player who is not there'],
  ['snapshot.state.act.places.trials.0.owner', 1, 'a player who is not there'],
  ['snapshot.state.act.surge.target', 1, 'a player who is not there'],
  ['snapshot.state.act.towers', [], 'Enemy.towerRow names a tower that is not there'],
  ['snapshot.state.act.towers', Array(2).fill(record.snapshot.state.act.towers[0]), 'two towers have the same row'],
  ['snapshot.state.act.towers.0.row', 0, 'towers.0.row'],
  ['snapshot.entities.components.Enemy.fields.towerRow.0', 1, 'Enemy.towerRow names a tower that is not there'],
  ['snapshot.entities.components.Enemy.fields.tumblesFor.0', -2, 'Enemy.tumblesFor is out of range'],
  ['snapshot.entities.components.Enemy.fields.lead.0', 1e29, 'Enemy.lead is out of range'],
  ['snapshot.players.0.tricks.ride.trapeze', 3, 'the launchers are not those of the arena'],
  ...['Enemy.target', 'Enemy.tumblesFor', 'Enemy.burnOwner', 'Projectile.owner', 'Mark.target', 'Pickup.puller'].map(
    (field) => [`snapshot.entities.components.${field.replace('.', '.fields.')}.0`, 1, `${field} is out of range`],
  ),
  ['snapshot.players.0.tricks.ride.cannon', 3, 'the launchers are not those of the arena'],
  ['snapshot.state.act.places.stalls.0.wares', [{}], 'wares.0.goods'],
  ['snapshot.entities.components.Brain.fields.state.0', 6, 'Brain.state is out of range'],
  ['snapshot.entities.components.Enemy.fields.kind', undefined, 'Enemy.kind has gaps'],
  ['snapshot.entities.components.Pickup.entities', [], 'the entities do not add up'],
  ['papers.checkpoint.players.0.build.boons', [1], 'checkpoint.players.0.build.boons.0'],
  ['bot.memory', [], 'bot.memory'],
])('a wrong %s is refused when it is read (%#)', (path, value, words) => {
  expect(() => checkRunRecord(forge(record, path.split('.'), value))).toThrow(words);
});

test('a bot keeps what makes sense of a memory, and starts the rest afresh', () => {
  const fresh = createBot('expert', 'forged').memory;
  const kept = { random: { state: 7 }, errand: 12 };
  expect(createBot('expert', 'forged', { ...kept, plans: [], givenUp: 3, course: {} }).memory).toEqual({
    ...fresh,
    ...kept,
  });
});

test('@long a forged snapshot is refused, or plays on from its own moment without throwing', () => {
  function play(forged) {
    let opened;
    try {
      opened = openRun(SHIPPED, checkRunRecord(forged));
    } catch (error) {
      // This refusal comes from a dry run that threw, which the checks should have foreseen.
      if (!(error instanceof SaveError) || error.message.includes('cannot be continued')) throw error;
      return false;
    }
    const { world, bot } = opened;
    playUntil(world, [createBot('expert', 'forged', bot?.memory)], world.state.tick + 90);
    return true;
  }

  const random = createRandom('snapshots', 'forgery');
  const alone = { ...record, papers: { ...record.papers, checkpoint: null } };
  const paths = listPaths(alone).filter(([part]) => part === 'snapshot' || part === 'bot');
  const results = Array.from({ length: IS_LONG ? 300 : 90 }, () => {
    const [path, value] = [pickOne(random, paths), pickOne(random, FORGED_VALUES)];
    try {
      // vitest cannot stop a loop that never ends, and this can.
      return runInNewContext('job()', { job: () => play(forge(alone, path, value)) }, { timeout: 60_000 });
    } catch (cause) {
      throw new Error(`${path.join('.')} = ${JSON.stringify(value)}`, { cause });
    }
  });
  expect(results.filter((hasPlayed) => hasPlayed).length).toBeGreaterThan(results.length / 6);
  expect(results.filter((hasPlayed) => !hasPlayed).length).toBeGreaterThan(results.length / 6);
});
