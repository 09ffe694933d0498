// The tray and the partners, from the store to the simulation and back.
import { describe, expect, test } from 'vitest';
import { withAutoPick } from '../../src/app/wiring/auto-pick';
import { withTrayPicks } from '../../src/app/wiring/tray';
import { createCommand } from '../../src/sim/command';
import { viewRun } from '../../src/sim/read';
import { step } from '../../src/sim/step';
import { pressTray } from '../../src/ui/tray-controls';
import { arm, knockOut, party } from '../support/party';
import { putReward } from '../support/rulebook';
import { watch } from '../ui/rig';

const DELAY_TICKS = 12;

/** The second of two players, whose commands reach the run late. */
function seated({ autoPick = false, held = {} } = {}) {
  const world = party([-30, 0]);
  const [, player] = world.players;
  arm(world, player, 'cannon');
  const rig = watch(world);
  Object.assign(rig.frame, { run: viewRun(world, 1, ['<b>Ann</b>']), settings: { ...rig.frame.settings, autoPick } });
  const human = { makesOwnChoices: false, decide: (_, command) => Object.assign(command, held) };
  const source = withAutoPick(withTrayPicks(human, rig.store), { getState: () => rig.frame.settings }, rig.store);
  const onTheirWay = Array.from({ length: DELAY_TICKS }, createCommand);
  const play = (ticks = 40) => {
    for (let left = ticks; left > 0; left--) {
      onTheirWay.push(createCommand());
      source.decide(rig.frame.run, onTheirWay.at(-1));
      step(world, [createCommand(), onTheirWay.shift()]);
      rig.wait();
    }
  };
  const press = (...presses) => presses.map((each) => pressTray(rig.store, each));
  return { world, player, rig, play, press };
}

describe('the tray', () => {
  function withLevels(options) {
    const seat = seated(options);
    seat.player.progress.xp = 63 + 105 + 147;
    seat.play();
    return seat;
  }

  test('shows the cards with no screen, and takes one for any number of quick presses', () => {
    const { rig, player, play, press } = withLevels();
    expect(rig.shown).toMatchObject({ offer: null, tray: { title: 'Level 2!', waiting: 2, cards: { length: 3 } } });
    const { id } = player.progress.offer[1];
    for (let left = DELAY_TICKS + 10; left > 0; left--) {
      press('card2');
      play(1);
    }
    play();
    expect(rig.shown).toMatchObject({ trayPick: null, tray: { title: 'Level 3!', waiting: 1 } });
    expect(JSON.stringify(player.build)).toContain(`"${id}"`);
  });

  test('can be worked with only next, previous and take, as by a pad or a wheel', () => {
    const { player, play, press } = withLevels();
    player.progress.banishes = player.progress.rerolls = 1;
    play();
    const { id } = player.progress.offer[2];
    press('trayPrevious', 'trayPick', 'trayNext', 'trayNext', 'trayPick');
    play();
    expect(player.progress).toMatchObject({ level: 2, banished: [id] });
  });

  test('refuses what is too dear, and sells it once the Tickets are there', () => {
    const held = { interactHeld: true };
    const { world, rig, player, play, press } = seated({ held });
    putReward(world, 'prop-stall');
    play(120);
    expect(press('card1')).toEqual(['deny']);
    player.progress.tickets = rig.shown.tray.cards[0].price;
    play(1);
    press('card1');
    play();
    expect([player.tally.waresBought, player.progress.tickets, rig.shown.tray.cards[0].availability]).toEqual([
      1,
      0,
      'sold',
    ]);
    press('skip');
    play();
    expect(rig.shown.tray).toBeNull();
  });

  test('gives way to auto-pick, which leaves the player running and tells of each card once', () => {
    const { rig, player, play } = withLevels({ autoPick: true, held: { moveZ: 127 } });
    play(20);
    expect([player.progress.level, player.progress.offer, rig.shown.tray, rig.shown.toasts.length]).toEqual([
      4,
      [],
      null,
      3,
    ]);
    expect(player.motor.z).toBeGreaterThan(5);
  });
});

test('a partner is listed, pointed at and called for by name', () => {
  const { world, rig, play } = seated();
  play(1);
  expect(rig.shown.partners).toMatchObject([{ seat: 0, name: '<b>Ann</b>', healthShare: 1, state: 'on-stage' }]);
  expect(rig.shown.troupeTags).toMatchObject([{ kind: 'partner', place: null, angleDegrees: 90, distance: 30 }]);
  knockOut(world, 0);
  play(1);
  expect([rig.shown.partners[0].state, rig.shown.troupeCall.text]).toEqual([
    'down',
    expect.stringContaining('<b>Ann</b>'),
  ]);
  expect(rig.shown.hurt).toBe(0);
});
