// What replays and the network both stand on: commands as bytes, fingerprints, and hashes by part.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { readShippedContent } from '../../src/app/loading/revive-content';
import { BadBytesError, ByteReader, ByteWriter } from '../../src/core/bytes';
import { createCommand, MOVE_STEPS } from '../../src/sim/command';
import { CommandDecoder, CommandEncoder } from '../../src/sim/command-codec';
import { COMPONENT_SPECS } from '../../src/sim/ecs/components';
import { playFingerprintsOf, UNPLAYED_CONFIGS, UNPLAYED_KINDS } from '../../src/sim/fingerprints';
import { startRun, stepRun } from '../../src/sim/headless';
import { restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { hashParts, listDifferingParts } from '../../src/sim/state-hashes';
import { hashSources } from '../../tools/lib/rules-fingerprint';
import { writeShippedContent } from '../../tools/vite/shipped-content';
import { contentWith, SHIPPED } from '../support/content';
import { createMonkey } from '../support/monkey';
import { setupOf } from '../support/stage';
import { throughJson } from '../support/through-json';

function busyWorld(content = SHIPPED) {
  const world = startRun(content, setupOf({ isInvulnerable: true, locked: [] }));
  const monkey = createMonkey('busy', [{ name: 'elite' }, { name: 'xp' }, { name: 'cannon' }, { name: 'headliner' }]);
  while (world.state.tick < 400) stepRun(world, [monkey()]);
  return world;
}

test('steps of one to four commands come back as they were', () => {
  const monkey = createMonkey('codec', [{ name: 'xp' }, { name: 'crowd', amount: 0.5 }]);
  const steps = Array.from({ length: 2000 }, (_, i) => Array.from({ length: 1 + ((i >> 6) % 4) }, monkey));
  const [writer, encoder, decoder] = [new ByteWriter(), new CommandEncoder(), new CommandDecoder()];
  for (const commands of steps) encoder.write(writer, commands);
  const reader = new ByteReader(writer.take());
  expect(steps.map(() => decoder.read(reader))).toEqual(steps);
  expect(reader.isAtEnd).toBe(true);
});

test('any bytes give commands in range, or are refused', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 5 }), fc.uint8Array({ maxLength: 24 }), (count, bytes) => {
      try {
        for (const command of new CommandDecoder().read(new ByteReader(Uint8Array.of(count, ...bytes)))) {
          expect(Object.keys(command)).toEqual(Object.keys(createCommand()));
          expect(Object.values(command)).not.toContain(undefined);
          expect(Math.max(Math.abs(command.moveX), Math.abs(command.moveZ))).toBeLessThanOrEqual(MOVE_STEPS);
        }
      } catch (error) {
        if (!(error instanceof BadBytesError)) throw error;
      }
    }),
    { seed: 19, numRuns: 1000 },
  );
});

test('the content’s fingerprint is the site’s too, and changes only with what is played', () => {
  const ours = playFingerprintsOf(SHIPPED);
  const edited = (edits) => playFingerprintsOf(contentWith(edits));
  expect(playFingerprintsOf(readShippedContent(writeShippedContent(SHIPPED)))).toEqual(ours);
  expect(edited({ 'config/movement.json': (movement) => (movement.height += 0.01) })).not.toEqual(ours);
  expect(edited({ [`items/${SHIPPED.items.list[0].id}.json`]: null })).not.toEqual(ours);
  expect(edited({ [`sounds/${SHIPPED.sounds.list[0].id}.json`]: null })).toEqual(ours);
});

test('a run needs none of the content that the fingerprint leaves out', () => {
  const without = (all, names) => Object.fromEntries(Object.entries(all).filter(([name]) => !names.includes(name)));
  const bare = { ...without(SHIPPED, UNPLAYED_KINDS), config: without(SHIPPED.config, UNPLAYED_CONFIGS) };
  expect(hashParts(busyWorld(bare))).toEqual(hashParts(busyWorld()));
});

test('the rules’ fingerprint follows imports, and ignores comments and line endings', () => {
  const folder = mkdtempSync(join(tmpdir(), 'rules-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'a.ts'), "import type { T } from './absent';\nimport {\n  b,\n} from './b';\n");
  const hashWith = (code) => (writeFileSync(join(folder, 'b.ts'), code), hashSources([join(folder, 'a.ts')]));
  const hash = hashWith('export const b = 1;\n');
  expect(hashWith('// One.\r\n/**\r\n * Two.\r\n */\r\nexport const b = 1;\r\n')).toBe(hash);
  expect(hashWith('export const b = 2;\n')).not.toBe(hash);
});

test('hashes by part survive a file, and name the one part that was changed', () => {
  const world = busyWorld();
  const hashes = hashParts(world);
  expect(hashParts(restoreWorld(SHIPPED, throughJson(takeSnapshot(world))))).toEqual(hashes);
  for (const name of ['Body', 'Enemy', 'Brain', 'Interactable']) {
    for (const [field, { width }] of Object.entries(COMPONENT_SPECS[name])) {
      const [column, place] = [world.components[name][field], (world.members[name].at(-1) + 1) * width - 1];
      const before = column[place];
      column[place] = before === 1 ? 2 : 1;
      expect(listDifferingParts(hashParts(world), hashes), field).toEqual([name]);
      column[place] = before;
    }
  }
  world.players[0].progress.xp++;
  world.state.act.spawnCredit++;
  expect(listDifferingParts(hashParts(world), hashes)).toEqual(['act', 'players']);
});
