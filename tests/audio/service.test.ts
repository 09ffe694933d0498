import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { SoundBank } from '../../src/audio/service/sound-bank';
import { SoundService } from '../../src/audio/service/sound-service';
import { TOP_PRIORITY } from '../../src/content/schemas/sound';
import { contentWith } from '../support/content';
import { allSoundsOf, content, FakePlayer, settle } from './support';

async function openService(shown = content) {
  const player = new FakePlayer();
  const bank = new SoundBank(shown, player);
  await bank.keepOnly(allSoundsOf(shown));
  return { player, service: new SoundService(shown, player, bank) };
}

describe('voices', () => {
  it('never exceed the cap, and a sound of top priority always gets one', async () => {
    const { player, service } = await openService();
    const request = fc.record({
      sound: fc.constantFrom(...content.sounds.list),
      waitSeconds: fc.constantFrom(0, 0.03),
    });
    const lastStart = new Map();
    fc.assert(
      fc.property(fc.array(request, { minLength: 150, maxLength: 200 }), (requests) => {
        player.started = player.sounding();
        for (const { sound, waitSeconds } of requests) {
          player.nowSeconds += waitSeconds;
          const isRested = player.nowSeconds >= (lastStart.get(sound) ?? 0) + sound.cooldownSeconds;
          const wasPlayed = service.play(sound.id);
          if (wasPlayed) lastStart.set(sound, player.nowSeconds);
          if (sound.priority === TOP_PRIORITY) expect(wasPlayed).toBe(isRested);
          expect(player.sounding(sound.id).length).toBeLessThanOrEqual(sound.maxVoices);
          service.endFrame();
        }
      }),
      { seed: 5, numRuns: 15 },
    );
    // One voice is the music's.
    expect(player.mostAtOnce).toBe(31);
  });

  it('go to the more important sound, at the cost of the least important', async () => {
    const { player, service } = await openService(contentWith({ 'config/mix.json': (mix) => (mix.maxVoices = 8) }));
    for (const id of ['gem', 'step', 'jump', 'land', 'crit', 'ticket', 'treat']) service.play(id);
    expect(service.play('ricochet')).toBe(false);
    expect(service.play('hurt')).toBe(true);
    expect(player.sounding().map(({ id }) => id)).toEqual(['gem', 'jump', 'land', 'crit', 'ticket', 'treat', 'hurt']);
  });
});

it('softens a hit in a din, but never a warning or the hurt', async () => {
  const { player, service } = await openService();
  const { maxPriority, freeVoices } = content.config.mix.din;
  const heard = ['knife-fan-hit', 'attack-warning', 'hurt'];
  const others = content.sounds.list.filter(({ id, priority }) => priority <= maxPriority && !heard.includes(id));
  for (const { id } of others.slice(0, 4 * freeVoices)) service.play(id);
  for (const id of heard) service.play(id);
  expect(heard.map((id) => player.startsOf(id)[0].volume)).toEqual([0.5, 1, 1]);
});

describe('cooldowns', () => {
  it.each(content.weapons.list)('the hit of $id waits for its own', async ({ id, hitSound }) => {
    const { player, service } = await openService();
    const cooldownMs = { 'fire-hoop': 60, cannon: 25 }[id] ?? 1000 * content.sounds.get(hitSound).cooldownSeconds;
    expect(cooldownMs).toBeGreaterThanOrEqual(25);
    for (const other of new Set(content.weapons.list.map((each) => each.hitSound)))
      expect(service.play(other)).toBe(true);
    player.nowSeconds += (cooldownMs - 1) / 1000;
    expect(service.play(hitSound)).toBe(false);
    player.nowSeconds += 2 / 1000;
    expect(service.play(hitSound)).toBe(true);
  });

  it('are not spent on a sound too far away to hear', async () => {
    const { service } = await openService();
    expect(service.play('enemy-pop', { volume: 0, pan: 0 })).toBe(false);
    expect(service.play('enemy-pop')).toBe(true);
  });
});

it('varies the pitch within its range, and uses every take', async () => {
  const { player, service } = await openService();
  const { varySemitones, source } = content.sounds.get('enemy-pop');
  for (let i = 0; i < 60; i++, player.nowSeconds++) service.play('enemy-pop');
  const semitones = player.started.map(({ rate }) => 12 * Math.log2(rate));
  expect(Math.max(...semitones.map(Math.abs))).toBeLessThanOrEqual(varySemitones);
  expect(Math.max(...semitones) - Math.min(...semitones)).toBeGreaterThan(varySemitones);
  expect(new Set(player.started.map(({ take }) => take)).size).toBe(source.takes);
});

it('ducks the music under a fanfare, and brings it back', async () => {
  const { player, service } = await openService();
  service.play('showtime');
  service.endFrame();
  expect(20 * Math.log10(player.faders.duck)).toBeCloseTo(-content.sounds.get('showtime').duckDb);
  player.nowSeconds += 3;
  service.endFrame();
  expect(player.faders.duck).toBe(1);
});

describe('a recorded file in place of a recipe', () => {
  const withFile = (path) =>
    contentWith({ 'sounds/hurt.json': (sound) => (sound.source = { type: 'file', path, gainDb: -6 }) });

  it('plays under the same name', async () => {
    const { player, service } = await openService(withFile('sounds/ouch.ogg'));
    service.play('hurt');
    expect(player.started).toMatchObject([{ id: 'sounds/ouch.ogg', volume: expect.closeTo(0.5, 2) }]);
  });

  it('is named if it is missing, and costs no other sound', async () => {
    const complain = vi.spyOn(console, 'error').mockImplementation(() => {});
    const { service } = await openService(withFile('sounds/missing.ogg'));
    expect(complain.mock.calls).toEqual([['"hurt" will be silent: 404']]);
    expect([service.play('hurt'), service.play('step')]).toEqual([false, true]);
    complain.mockRestore();
  });
});

describe('a sound that is not made yet', () => {
  async function openWith(ids) {
    const player = new FakePlayer();
    const bank = new SoundBank(content, player);
    await bank.keepOnly(new Set(ids));
    return { player, bank, service: new SoundService(content, player, bank) };
  }

  it('goes to the front of the queue, and is played once when it is made', async () => {
    const { player, bank, service } = await openWith([]);
    const loading = bank.keepOnly(allSoundsOf(content));
    for (let frame = 0; frame < 3; frame++) service.play('step', { volume: 1, pan: 0.5 });
    await loading;
    expect(player.loadOrder.indexOf('step')).toBe(1);
    expect(player.started).toMatchObject([{ id: 'step', pan: 0.5 }]);
  });

  it('is not played long after its cause, and is ready the next time', async () => {
    const { player, bank, service } = await openWith([]);
    service.play('step');
    player.nowSeconds += 5;
    await settle();
    await bank.keepOnly(new Set());
    expect([player.started.length, service.play('step')]).toEqual([0, true]);
  });

  it('starts as a loop as soon as it is made', async () => {
    const { player, service } = await openWith([]);
    service.sustain('heartbeat');
    await settle();
    service.sustain('heartbeat');
    expect(player.sounding('heartbeat')).toHaveLength(1);
  });

  it('takes the memory of those that are no longer needed', async () => {
    const { player, bank } = await openWith(['step', 'hurt']);
    await bank.keepOnly(new Set(['hurt', 'jump']));
    expect(player.loaded).toEqual(new Set(['hurt', 'jump']));
    expect(player.loadOrder).toHaveLength(3);
  });
});
