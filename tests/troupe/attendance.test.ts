// Joining, going away and coming back.
import { describe, expect, test } from 'vitest';
import { ticksOf } from '../../src/core/time';
import { measureRun } from '../../src/save/career/measure-run';
import { createCommand } from '../../src/sim/command';
import { countWaitingOffers } from '../../src/sim/progression/level-up';
import { waitingOf } from '../../src/sim/rules/troupe';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { step } from '../../src/sim/step';
import { arm, knockOut, ofEach, ownersOf, party, pickOf, playEach } from '../support/party';
import { blow, ring, RULEBOOK } from '../support/rulebook';
import { cheat, dummy } from '../support/stage';
import { throughJson } from '../support/through-json';

const { absence: ABSENCE, newcomer: NEWCOMER } = RULEBOOK.config.troupe;
const AWAY = { isAway: true };
const join = (world, ...newcomers) =>
  step(world, [...world.players.map(createCommand), ...newcomers.map((each) => ({ ...createCommand(), ...each }))]);

describe('a newcomer', () => {
  test('comes on beside a partner, with their levels to pick and a share of their Tickets', () => {
    const world = party([17]);
    const [first] = world.players;
    first.progress.xp = 63 + 105;
    first.tally.ticketsEarned = 200;
    for (let left = 3; left > 0; left--) playEach(world, 1, [pickOf(first)]);
    join(world, { performer: 'clown' });
    const [, late] = world.players;
    expect([first.progress.level, world.state.setup.partners, world.state.headcount]).toEqual([3, ['clown'], 2]);
    expect([late.motor.x, late.progress.tickets]).toEqual([17, 200 * NEWCOMER.ticketShare]);
    expect([waitingOf(world, late), countWaitingOffers(world, late)]).toEqual(['level-up', 1]);
  });

  test('turns a lone player’s open level-up into a tray', () => {
    const world = ring();
    cheat(world, 'xp');
    const { offer } = world.players[0].progress;
    join(world, { performer: 'clown' });
    expect([world.state.phase, world.players[0].progress.offer]).toEqual(['playing', offer]);
  });

  test('is seated once, as somebody who exists, and never in a fifth seat', () => {
    const world = party([0]);
    join(world, { performer: 'constructor' }, {}, { performer: 'clown', ...AWAY }, { performer: 'clown' });
    playEach(world, 1, [{ performer: 'acrobat' }, { performer: 'acrobat' }]);
    const { id } = RULEBOOK.performers.list[0];
    expect(ofEach(world, ({ performer }) => performer)).toEqual(['juggler', id, id, 'clown']);
  });

  test('joins a restored world exactly as the one that was saved', () => {
    const world = party([0, 5]);
    dummy(world, 20, 0, 'aisle-blocker');
    const twin = restoreWorld(world.content, throughJson(takeSnapshot(world)));
    for (const each of [world, twin]) {
      join(each, { performer: 'clown' });
      playEach(each, 60, [{}, AWAY, { moveX: 127 }]);
    }
    expect(hashWorld(twin)).toBe(hashWorld(world));
  });

  test('is credited with a win only after enough of the run', () => {
    const world = party([0]);
    playEach(world, 100);
    join(world, { performer: 'clown' });
    const wins = () =>
      ofEach(
        world,
        (player) => measureRun({ ...world, state: { ...world.state, phase: 'victory' } }, player).victories,
      );
    expect(wins()).toEqual([1, undefined]);
    playEach(world, 100);
    expect(wins()).toEqual([1, 1]);
  });
});

describe('a player who is away', () => {
  test('is safe and idle, and the crowd turns to the others', () => {
    const world = party([-20, 20]);
    arm(world, world.players[1], 'spotlight-bolt');
    const enemy = dummy(world, 20.5, 0);
    const events = playEach(world, 60, [{}, { ...AWAY, moveX: 127 }]);
    expect(events.map(({ type }) => type)).toEqual(['player-left']);
    expect([world.players[1].motor.x, world.components.Enemy.target[enemy]]).toEqual([20, 0]);
  });

  test('is anybody whose command is missing', () => {
    const world = party([0, 5]);
    step(world, [createCommand()]);
    expect([world.state.tick, world.players[1].troupe.isAway]).toEqual([1, true]);
  });

  test('cannot escape a crush that way', () => {
    const world = party([-20, 20]);
    dummy(world, 20.5, 0);
    playEach(world, 1);
    const lingering = playEach(world, ticksOf(ABSENCE.lingerSeconds), [{}, AWAY]);
    expect(ownersOf(lingering, 'player-hurt')).toEqual([1, 1]);
    expect(ownersOf(playEach(world, 1, [{}, AWAY]), 'player-left')).toEqual([1]);
  });

  test('cannot flicker past a blow, or heal in the wings', () => {
    const world = party([-20, 20], { stats: { regeneration: 5 } });
    world.players[1].health = 40;
    playEach(world, 1, [{}, AWAY]);
    expect(ownersOf(playEach(world, ticksOf(ABSENCE.leastSeconds) - 1), 'player-returned')).toEqual([]);
    expect(world.players[1].health).toBe(40);
    expect([ownersOf(playEach(world, 1), 'player-returned'), world.players[1].motor.x]).toEqual([[1], 20]);
  });

  test('for long comes back beside a partner', () => {
    const world = party([-20, 20]);
    playEach(world, ticksOf(ABSENCE.rejoinSeconds) + 1, [{}, AWAY]);
    playEach(world, 1);
    expect(world.players[1].motor.x).toBe(-20);
  });
});

describe('with nobody standing at the controls', () => {
  test('nothing changes, for however long', () => {
    const world = party([0, 5]);
    blow(world, 10);
    const before = hashWorld(world);
    playEach(world, ticksOf(ABSENCE.waitSeconds) + 10, [AWAY, AWAY]);
    expect(hashWorld(world)).toBe(before);
  });

  test.each([
    [ABSENCE.waitSeconds - 1, 'playing'],
    [ABSENCE.waitSeconds + 1, 'defeat'],
  ])('the fallen wait, and a return after %d s finds the run %s', (seconds, phase) => {
    const world = party([0, 30]);
    knockOut(world, 0);
    const { tick } = world.state;
    playEach(world, ticksOf(seconds), [{}, AWAY]);
    expect(world.state.tick).toBe(tick);
    playEach(world, 1);
    expect(world.state.phase).toBe(phase);
  });
});
