import { describe, expect, it } from 'vitest';
import { MOVE_STEPS } from '../../src/sim/command';
import { spawnReward } from '../../src/sim/rules/rewards';
import { contentWith } from '../support/content';
import { content, Show } from './support';

const { cues } = content.config;
const HOLD = { interactHeld: true };

describe('events', () => {
  it.each(content.performers.list)('the weapon of $id is heard to fire and to hit', async ({ id }) => {
    const show = await Show.open(content, { performer: id });
    show.cheat('crowd', 40);
    show.play(480);
    const { fireSound, hitSound } = content.weapons.get(show.world.players[0].build.weapons[0].id);
    for (const sound of [fireSound, hitSound, 'enemy-pop']) expect(show.player.startsOf(sound), sound).not.toEqual([]);
  });

  it('every enemy is heard in its own voice as it falls', async () => {
    const show = await Show.open();
    for (const { id, voice } of content.bestiary.list) {
      show.emit('enemy-killed', { enemy: id, hadBrain: false, radius: 1, z: 3 });
      show.wait(30);
      expect(show.player.startsOf(voice), id).toHaveLength(1);
    }
  });

  it('running, jumping and landing are heard, and standing is not', async () => {
    const show = await Show.open();
    show.play(30);
    expect(show.player.startsOf('step')).toHaveLength(0);
    show.play(60, { moveX: MOVE_STEPS });
    const steps = show.player.startsOf('step').length;
    expect(steps).toBeGreaterThanOrEqual(3);
    show.play(1, { jumpPressed: true, jumpHeld: true });
    show.play(60, { jumpHeld: true });
    const counts = ['step', 'jump', 'land', 'air-jump'].map((id) => show.player.startsOf(id).length);
    expect(counts).toEqual([steps, 1, 1, 0]);
  });

  it('500 deaths in one tick stay within the cap, and the hurt after them is heard', async () => {
    const show = await Show.open();
    show.cheat('crowd', 500);
    show.play(120);
    const { kills } = show.world.players[0].tally;
    show.play(1, { cheats: [{ name: 'kill-all' }, { name: 'damage', amount: 20 }] });
    expect(show.world.players[0].tally.kills - kills).toBeGreaterThanOrEqual(490);
    expect(show.player.mostAtOnce).toBeLessThanOrEqual(32);
    expect(show.player.sounding('hurt')).toHaveLength(1);
    expect(show.player.sounding(cues.crowd.cheer)).toHaveLength(1);
  });

  it('a touch is a pinch, and only a real blow is the hurt', async () => {
    const show = await Show.open();
    const counts = () => ['pinch', 'hurt'].map((id) => show.player.startsOf(id).length);
    show.cheat('damage', 2);
    expect(counts()).toEqual([1, 0]);
    show.wait(30);
    show.cheat('damage', 25);
    expect(counts()).toEqual([1, 1]);
  });

  it('hundreds of kills a second are a few quiet pops over a steady popping', async () => {
    const show = await Show.open();
    for (let frame = 0; frame < 360; frame++) {
      for (let i = 0; i < 5; i++) show.emit('enemy-killed', { enemy: 'spectator', hadBrain: false, radius: 1 });
      show.world.players[0].tally.kills += 5;
      show.world.state.tick++;
      show.frame();
    }
    const pops = show.player.startsOf('enemy-pop');
    const lastSecond = pops.filter(({ at }) => at > show.player.nowSeconds - 1);
    expect(lastSecond.length).toBeGreaterThan(4);
    expect(lastSecond.length).toBeLessThan(11);
    expect(lastSecond.at(-1).volume).toBeLessThan(pops[0].volume * 0.75);
    expect(show.player.sounding(cues.crowd.popping)).toMatchObject([{ volume: 1 }]);
  });

  it("a surf's cheer follows its speed, and a warning comes before hands hurt", async () => {
    const show = await Show.open();
    const { motor, tricks } = show.world.players[0];
    const { cheer, grip, dragged } = cues.tricks.surf;
    const cheerAt = (velocityZ) => {
      Object.assign(motor, { isSurfing: true, isSliding: true, slideTicks: 60, velocityZ });
      show.frame();
      return { ...show.player.sounding(cheer)[0] };
    };
    const [slow, fast] = [cheerAt(10), cheerAt(22)];
    expect(fast.volume).toBeGreaterThan(slow.volume);
    expect(fast.rate).toBeGreaterThan(slow.rate);
    expect(show.player.sounding(grip)).toEqual([]);
    tricks.grip = content.config.tricks.surf.pinchGrip * 0.9;
    show.frame();
    expect(show.player.sounding(grip)).toHaveLength(1);
    motor.isSurfing = motor.isSliding = false;
    show.emit('surf-ended', { how: 'dragged', seconds: 4 });
    show.wait(10);
    expect([cheer, grip, dragged].map((id) => show.player.sounding(id).length)).toEqual([0, 0, 1]);
  });

  it('a sound comes from its side of the screen, whichever way the camera faces, and fades with distance', async () => {
    const show = await Show.open();
    const popAt = (heading, place) => {
      show.wait(40);
      show.heading = heading;
      show.player.started = [];
      show.emit('enemy-killed', { enemy: 'spectator', hadBrain: false, radius: 1, ...place });
      show.frame();
      return show.player.startsOf('enemy-pop')[0];
    };
    // Looking along +z with y up, -x is to the right.
    expect(popAt(0, { x: -8 }).pan).toBeGreaterThan(0.5);
    expect(popAt(Math.PI, { x: -8 }).pan).toBeLessThan(-0.5);
    expect(popAt(Math.PI / 2, { z: 8 }).pan).toBeGreaterThan(0.5);
    expect(popAt(0, { z: 40 }).volume).toBeLessThan(popAt(0, { z: 8 }).volume / 2);
    expect(popAt(0, { z: 100 })).toBeUndefined();
  });

  it('a warning is heard from any distance, and captioned with its side even when sound is withheld', async () => {
    const show = await Show.open();
    show.emit('attack-windup', { enemy: 'heckler', secondsToLanding: 1, x: 200 });
    show.frame();
    expect(show.player.startsOf('attack-warning')[0].volume).toBe(content.config.mix.farVolume);
    show.player.state = 'withheld';
    show.wait(200);
    for (let i = 0; i < 5; i++) show.emit('attack-windup', { enemy: 'heckler', secondsToLanding: 1, x: -10 });
    show.frame();
    expect(show.captions.map((text) => /left|right/.exec(text)?.[0])).toEqual(['left', 'right']);
  });

  it.each([
    ['player-jumped', { isInMidAir: true }, ['air-jump']],
    ['player-landed', { fallSpeed: 3 }, []],
    ['player-landed', { fallSpeed: 22 }, ['land', 'land-hard']],
    ['player-healed', { healthGained: 5 }, ['heal']],
    ['sideshow-won', { prizeIndex: 0, isBooby: true }, ['sideshow-lost']],
  ])('the `flag` and `minAmount` of %s read %o', async (type, fields, sounds) => {
    const show = await Show.open();
    show.player.started = [];
    show.emit(type, fields);
    show.frame();
    expect(show.player.started.filter(({ isMusic }) => !isMusic).map(({ id }) => id)).toEqual(sounds);
  });

  it("a partner's hurt and gems are silent, and their weapon is heard from where they stand", async () => {
    const show = await Show.open(content, { partners: ['clown'] });
    const { id, fireSound } = content.weapons.get('cannon');
    show.player.started = [];
    show.emit('player-hurt', { owner: 1, healthLost: 5 });
    show.emit('xp-gained', { owner: 1 });
    show.emit('weapon-fired', { owner: 1, weapon: id, isStrike: false, x: -8 });
    show.frame();
    const heard = show.player.started.filter(({ isMusic }) => !isMusic);
    expect(heard).toMatchObject([{ id: fireSound, pan: expect.toSatisfy((pan) => pan > 0.5) }]);
  });

  it('gems climb the scale, circle at its top, and start again after a rest', async () => {
    const show = await Show.open(contentWith({ 'sounds/gem.json': (gem) => (gem.varySemitones = 0) }));
    const { scale, topNotes } = cues.gems;
    const collect = (thenTicks) => {
      show.emit('xp-gained');
      show.world.state.tick += thenTicks;
      show.wait(6);
    };
    for (let i = 0; i < scale.length + 2; i++) collect(6);
    collect(600);
    const semitones = show.player.startsOf('gem').map(({ rate }) => Math.round(12 * Math.log2(rate)));
    expect(semitones).toEqual([...scale, ...scale.slice(-topNotes).slice(0, 2), scale[0]]);
  });
});

describe('the hold loop', () => {
  async function startHold() {
    const show = await Show.open();
    const { x, y, z } = show.world.players[0].motor;
    spawnReward(show.world, 'ticket-jackpot', { x: x + 2, y, z }, 0);
    show.play(2);
    show.play(30, HOLD);
    expect(show.player.sounding(cues.hold.sound)).toHaveLength(1);
    return show;
  }

  it('rises with progress, as one voice', async () => {
    const show = await startHold();
    const rates = [0, 1, 2].map(() => {
      show.play(40, HOLD);
      return show.player.sounding(cues.hold.sound)[0].rate;
    });
    expect(rates[1]).toBeGreaterThan(rates[0] * 1.05);
    expect(rates[2]).toBeGreaterThan(rates[1] * 1.05);
    expect(show.player.startsOf(cues.hold.sound)).toHaveLength(1);
  });

  it.each([
    ['completion', (show) => show.play(220, HOLD), 'jackpot'],
    ['cancel', (show) => show.play(1), 'hold-cancel'],
    ['a pause', (show) => (show.scene = 'menu')],
    ['a level-up', (show) => show.cheat('xp', undefined, HOLD), 'level-up'],
    ['death', (show) => show.cheat('damage', 1000, HOLD), 'sad-trombone'],
    ['an Act change', (show) => show.cheat('next-act', undefined, HOLD), 'act-start'],
    ['quitting', (show) => (show.scene = 'title')],
    ['a hidden tab', (show) => (show.player.state = 'hidden')],
  ])('ends on %s', async (_, cause, sound?) => {
    const show = await startHold();
    show.player.started = show.player.sounding(cues.hold.sound);
    cause(show);
    show.wait(7);
    expect(show.player.sounding(cues.hold.sound)).toEqual([]);
    if (sound) expect(show.player.startsOf(sound)).toHaveLength(1);
  });
});

describe('other loops', () => {
  it('the crowd grows louder with its size, and with its nearness', async () => {
    const murmurOf = async (count, distance) => {
      const show = await Show.open();
      show.play(1);
      show.cheat('kill-all');
      show.cheat('crowd', count);
      show.play(30);
      const { members, components, state } = show.world;
      for (const enemy of members.Enemy) components.Body.x[enemy] = distance;
      for (const enemy of members.Enemy) components.Body.y[enemy] = components.Body.z[enemy] = 0;
      state.tick += 600;
      show.frame();
      return show.player.sounding(cues.crowd.murmur)[0].volume;
    };
    const middling = await murmurOf(100, 10);
    expect(await murmurOf(10, 10)).toBeLessThan(middling * 0.7);
    expect(await murmurOf(100, 60)).toBeLessThan(middling * 0.7);
    expect(await murmurOf(600, 10)).toBeGreaterThan(middling * 1.2);
  });

  it('the heartbeat, the Headliner and the door each last as long as their cause', async () => {
    const show = await Show.open();
    const loops = [cues.lowHealth.sound, cues.emitters.headliner, cues.emitters.door];
    const after = (cheat, amount?) => {
      show.cheat(cheat, amount);
      show.play(10);
      return loops.map((id) => show.player.sounding(id).length);
    };
    expect(after('damage', 90)).toEqual([1, 0, 0]);
    expect(after('heal')).toEqual([0, 0, 0]);
    expect(after('encore')).toEqual([0, 1, 0]);
    expect(after('defeat-headliner')).toEqual([0, 0, 1]);
    expect(after('next-act')).toEqual([0, 0, 0]);
  });
});
