import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seek } from '../../src/app/replay/seek';
import { ByteReader, ByteWriter, fromBase64Url, toBase64Url } from '../../src/core/bytes';
import { createRandom, nextBetween, nextChance } from '../../src/core/random';
import { ticksOf } from '../../src/core/time';
import { Recorder } from '../../src/save/replay/recorder';
import { ReplayCheck } from '../../src/save/replay/replay-check';
import { openRun } from '../../src/save/run/open-run';
import { createPapers, recordRun, rewindToCheckpoint } from '../../src/save/run/run-record';
import { createCommand, setAim, setMove } from '../../src/sim/command';
import { CommandDecoder, CommandEncoder } from '../../src/sim/command-codec';
import { hashWorld } from '../../src/sim/snapshot';
import { reread } from '../save/support';
import { contentWith, SHIPPED } from '../support/content';
import { IS_LONG } from '../support/long';
import { openFile, playThrough, RecordedRun } from './support';

const GIFTS = [{ name: 'xp' }, { name: 'xp' }, { name: 'tickets' }, { name: 'horseshoe' }, { name: 'heal' }];
const cheat = (name) => [{ ...createCommand(), cheats: [{ name }] }];

/** By way of a save's file. */
function saveAndResume(run, { isRetry = false, savedAs = {} } = {}) {
  run.papers.recording = { ...run.recorder.flush(), ...savedAs };
  const record = recordRun(run.world, run.papers, undefined, 1000);
  const { world, papers } = openRun(SHIPPED, reread(isRetry ? rewindToCheckpoint(record) : record));
  return new RecordedRun(world, papers);
}

test('a run of random commands and choices, with a save and a resume, replays to the same hash @long', async () => {
  const steps = fc.integer({ min: 1, max: 500 });
  let levels = 0;
  await fc.assert(
    fc.asyncProperty(fc.string(), steps, steps, fc.nat(3), async (seed, before, after, partnerCount) => {
      const company = partnerCount > 1 ? { partners: ['clown', 'acrobat', 'juggler'].slice(0, partnerCount) } : {};
      const first = RecordedRun.start({ seed, ...company }).play(before, `${seed}a`, GIFTS);
      if (before % 2) first.recorder.flush();
      await first.recorder.whenReady();
      const run = saveAndResume(first).play(after, `${seed}b`, GIFTS);
      const { world, verdict } = await playThrough(await openFile(await run.file()));
      expect(hashWorld(world)).toBe(hashWorld(run.world));
      expect(verdict).toEqual({ isVerified: true });
      levels += world.players[0].progress.level - 1;
    }),
    { seed: 19, numRuns: IS_LONG ? 40 : 2 },
  );
  expect(levels).toBeGreaterThan(1);
});

test.runIf(IS_LONG)('a retry drops the failed try, and its replay still begins at the start @long', async () => {
  const failed = RecordedRun.start({ isInvulnerable: true }).play(300);
  failed.step(cheat('next-act'));
  const run = saveAndResume(failed.play(400, 'failed'), { isRetry: true }).play(100, 'again');
  const replay = await openFile(await run.file());
  const { world, verdict } = await playThrough(replay);
  expect([world.state.act.index, verdict.isVerified]).toEqual([1, true]);
  expect(hashWorld(world)).toBe(hashWorld(run.world));
  expect(replay.ghost.track.columns.x).toHaveLength(Math.ceil(world.state.tick / 15));
});

test('after an update the action begins anew from a snapshot, unverified, and the ghost goes on', async () => {
  const first = RecordedRun.start().play(200);
  const { tick } = first.world.state;
  const resumed = saveAndResume(first, { savedAs: { fingerprints: { rules: 'older', content: 'older' } } });
  await resumed.recorder.whenReady();
  const run = saveAndResume(resumed.play(100)).play(100);
  const replay = await openFile(await run.file());
  const { world, verdict } = await playThrough(replay);
  expect([replay.action.segments[0].tick, replay.ghost.track.firstTick]).toEqual([tick, 0]);
  expect(hashWorld(world)).toBe(hashWorld(run.world));
  expect(verdict).toEqual({ isVerified: false, problem: expect.stringContaining('middle of its run') });
});

test('under other content a replay opens with its result, build and ghost, and no action', async () => {
  const run = RecordedRun.start().play(100);
  const retuned = contentWith({ 'config/movement.json': (movement) => (movement.speed += 1) });
  expect(await openFile(await run.file(), retuned)).toEqual({ ghost: run.ghost(), action: null });
});

test('a changed command is reported with the first tick and the parts that differ; a changed score is not verified', async () => {
  const run = RecordedRun.start({ isInvulnerable: true }).play(520);
  const { ghost, action } = await openFile(await run.file());
  const [, good, bad] = action.segments;
  const [reader, decoder] = [new ByteReader(fromBase64Url(bad.steps)), new CommandDecoder()];
  const [writer, encoder] = [new ByteWriter(), new CommandEncoder()];
  while (!reader.isAtEnd) encoder.write(writer, [{ ...decoder.read(reader)[0], moveX: 5 }]);
  const segments = action.segments.with(2, { ...bad, steps: toBase64Url(writer.take()) });
  const { verdict } = await playThrough({ ghost, action: { ...action, segments } });
  expect(verdict).toMatchObject({ isVerified: false, mismatch: { tick: bad.tick, lastGoodTick: good.tick } });
  expect(verdict.mismatch.parts).toContain('players');
  expect(verdict.mismatch.parts).not.toContain('arena');

  const boast = { ...ghost, entry: { ...ghost.entry, boxOffice: ghost.entry.boxOffice + 1 } };
  expect((await playThrough({ ghost: boast, action })).verdict).toMatchObject({ isVerified: false, isFalse: true });
});

test('seeking, from any keyframe or from none, gives the hash of playing straight through', async () => {
  const hashes = new Map();
  const goals = IS_LONG ? [1, 255, 256, 600, 704, 1100, 1350] : [255, 704, 1350];
  const note = (world) =>
    goals.includes(world.state.tick) && !hashes.has(world.state.tick) && hashes.set(world.state.tick, hashWorld(world));
  const run = RecordedRun.start({ isInvulnerable: true }).play(690, 'a', [], note);
  run.step(cheat('next-act'));
  run.play(900, 'b', GIFTS, note);
  const { ghost, action } = await openFile(await run.file());
  const check = await ReplayCheck.start(SHIPPED, ghost, action);
  expect(check.playWhile(() => true).verdict).toEqual({ isVerified: true });
  const hashAt = async (tick, keyframe) =>
    hashWorld((await seek(SHIPPED, action, { tick, keyframe, seat: 0, isWanted: () => true })).world);

  for (const tick of goals.toReversed())
    expect(await hashAt(tick, check.findKeyframeBefore(tick)), `tick ${tick}`).toBe(hashes.get(tick));
  expect(new Set(goals.map((tick) => check.findKeyframeBefore(tick))).size).toBeGreaterThan(2);
  expect(await hashAt(255, undefined)).toBe(hashes.get(255));
  expect(
    await hashAt(
      1350,
      run.recorder.keyframes.findLast(({ state }) => state.tick <= 1350),
    ),
  ).toBe(hashes.get(1350));
});

test('half an hour of keys, and a mouse that never rests, takes at most 500 kB', async () => {
  const run = RecordedRun.start();
  const { state, players } = run.world;
  run.recorder = new Recorder(run.world, createPapers());
  const random = createRandom('hands');
  const command = createCommand();
  let [heading, turn, keys] = [0, 0, 0];
  // The world is not stepped: only what the recorder reads of it moves.
  for (; state.tick < ticksOf(30 * 60); state.tick++) {
    turn = 0.9 * turn + nextBetween(random, -0.02, 0.02);
    heading += turn;
    if (nextChance(random, 1 / 15)) keys = (Math.PI / 4) * Math.floor(nextBetween(random, 0, 8));
    setAim(command, heading);
    setMove(command, Math.sin(heading + keys), Math.cos(heading + keys));
    command.jumpPressed = nextChance(random, 1 / 60);
    command.jumpHeld = command.jumpPressed || (command.jumpHeld && nextChance(random, 0.9));
    if (nextChance(random, 1 / 90)) command.slideHeld = !command.slideHeld;
    players[0].motor.x += command.moveX / 900;
    players[0].motor.z += command.moveZ / 900;
    players[0].tally.boxOffice += Math.floor(nextBetween(random, 0, 200));
    run.recorder.pitchDegrees = 30 + 200 * turn;
    run.recorder.record([command]);
  }
  // In a real run no hash repeats.
  const { action } = run.recorder.flush();
  for (const segment of action.segments)
    segment.hashes = segment.hashes.map(() => Math.floor(nextBetween(random, 0, 2 ** 32)));
  await run.recorder.whenReady();
  const { length } = await run.file();
  expect(JSON.stringify(run.recorder.flush()).length).toBeLessThan(500_000);
  expect(length).toBeGreaterThan(100_000);
  expect(length).toBeLessThan(480_000);
});
