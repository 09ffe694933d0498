import { describe, expect, it } from 'vitest';
import { RumblePresenter } from '../../src/input/rumble/rumble-presenter';
import { RumbleService } from '../../src/input/rumble/rumble-service';
import { NO_PLAYER } from '../../src/sim/state/player';
import { loadContentFolder } from '../../tools/lib/content-folder';
import { createSettings } from './rig';

const content = loadContentFolder();
const tuning = content.config.rumble;

function createRumble(padOf = (vibrationActuator) => ({ vibrationActuator })) {
  const played = [];
  const pad = padOf({ playEffect: (_, effect) => Promise.resolve(played.push(effect)) });
  const settings = createSettings({ rumbleStrength: 1 });
  const presenter = new RumblePresenter(new RumbleService(tuning, settings, () => pad));
  const player = { index: 0, motor: { x: 50, y: 0, z: 50 }, stats: { maxHealth: 100 }, tricks: { grip: 0 } };
  const world = { content, state: { tick: 0 }, events: [], player };
  /** Returns the effects that these events play, `seconds` after the last ones. */
  const feel = (seconds, ...events) => {
    for (const [type, fields] of events) world.events.push({ type, owner: 0, x: 0, y: 0, z: 0, ...fields });
    presenter.update(world, seconds);
    world.events.length = 0;
    return played.splice(0);
  };
  return { feel, settings, world };
}

const HURT = ['player-hurt', { healthLost: 50 }];

describe('rumble', () => {
  it('gives nothing for ordinary hits, kills, shots and hops', () => {
    const ordinary = ['enemy-hit', 'enemy-killed', 'weapon-fired', 'xp-gained', 'player-jumped', 'player-landed'];
    expect(createRumble().feel(1, ...ordinary.map((type) => [type, { fallSpeed: 15 }]))).toEqual([]);
  });

  it('plays each of its events as one pulse under 0.4 s', () => {
    const { feel } = createRumble();
    for (const type of Object.keys(tuning.pulses)) {
      const durations = feel(20, [type, { healthLost: 100, fallSpeed: 100, x: 50, z: 50 }]).map(
        ({ duration }) => duration,
      );
      expect(durations, type).toEqual([expect.toSatisfy((milliseconds) => milliseconds < 400)]);
    }
  });

  it('keeps to its cooldown', () => {
    const { feel } = createRumble();
    const { cooldownSeconds } = tuning.pulses['player-hurt'];
    expect(feel(1, HURT, HURT)).toHaveLength(1);
    expect(feel(cooldownSeconds * 0.9, HURT)).toHaveLength(0);
    expect(feel(cooldownSeconds * 0.2, HURT)).toHaveLength(1);
  });

  it('lets a greater pulse cut a lesser one short, and never the reverse', () => {
    const { feel } = createRumble();
    expect(feel(1, HURT, ['headliner-defeated'])).toHaveLength(2);
    expect(feel(0.3, HURT)).toHaveLength(0);
    expect(feel(0.1, HURT)).toHaveLength(1);
  });

  it('grows with the health lost and fades with distance', () => {
    const { feel } = createRumble();
    const strengthOf = (...event) => feel(20, event).at(0)?.strongMagnitude ?? 0;
    expect(strengthOf('player-hurt', { healthLost: 5 })).toBeLessThan(strengthOf('player-hurt', { healthLost: 20 }));
    expect(strengthOf('attack-landed', { x: 50, z: 60 })).toBeLessThan(strengthOf('attack-landed', { x: 50, z: 52 }));
    expect(strengthOf('attack-landed', { x: 0, z: 0 })).toBe(0);
  });

  it('weighs a hurt against max health', () => {
    const { feel, world } = createRumble();
    const [early] = feel(1, ['player-hurt', { healthLost: 5 }]);
    world.player.stats.maxHealth = 400;
    expect(feel(1, ['player-hurt', { healthLost: 20 }])).toEqual([early]);
  });

  it('patters through a surf, pounds as hands grip, and is still in a pause', () => {
    const { feel, world } = createRumble();
    const strengthNow = () => (world.state.tick++, feel(1)[0].strongMagnitude);
    Object.assign(world.player.motor, { isSurfing: true, velocityX: 14, velocityZ: 0 });
    const riding = strengthNow();
    world.player.tricks.grip = 0.9;
    expect(riding).toBeGreaterThan(0);
    expect(strengthNow()).toBeGreaterThan(riding * 3);
    expect(feel(1)).toEqual([]);
    expect(feel(1, ['surf-ended', { how: 'dragged' }])).toMatchObject([
      { strongMagnitude: tuning.surf.dragged.strong },
    ]);
  });

  it("ignores a partner's hurt, but not an attack aimed at them or the show's own events", () => {
    const { feel } = createRumble();
    expect(feel(20, ['player-hurt', { owner: 1, healthLost: 50 }])).toEqual([]);
    expect(feel(20, ['attack-landed', { owner: 1, x: 50, z: 52 }])).toHaveLength(1);
    expect(feel(20, ['encore', { owner: NO_PLAYER }])).toHaveLength(1);
  });

  it('follows the setting, and plays a sample as it changes', () => {
    const { feel, settings } = createRumble();
    settings.change({ rumbleStrength: 0.5 });
    expect(feel(0)).toMatchObject([{ strongMagnitude: tuning.sample.strong / 2 }]);
    expect(feel(1, HURT)).toMatchObject([{ strongMagnitude: tuning.pulses['player-hurt'].strong / 2 }]);
    settings.change({ rumbleStrength: 0 });
    expect(feel(1, HURT)).toEqual([]);
  });

  it.each([
    ['no pad', undefined],
    ['a browser without it', {}],
    ['a pad without motors', { vibrationActuator: null }],
    ['a pad that refuses', { vibrationActuator: { playEffect: () => Promise.reject(new Error('Not supported')) } }],
  ])('is harmless with %s', (_, pad) => {
    expect(() => createRumble(() => pad).feel(1, HURT)).not.toThrow();
  });
});
