import { describe, expect, test } from 'vitest';
import { withAutoPick } from '../../src/app/wiring/auto-pick';
import { Run } from '../../src/app/flow/run';
import { gainItem } from '../../src/sim/progression/draws';
import { maxCopiesOf, viewRun } from '../../src/sim/read';
import { spawnReward } from '../../src/sim/rules/rewards';
import { toastOfItem } from '../../src/ui/readers/toast-reader';
import { QUIET, stage } from '../support/stage';
import { watch } from './rig';

const { announcer, progression } = QUIET.config;
const isRevealed = ({ rarity }) => progression.rarities[rarity].isRevealed;
const [COMMON, RARE] = [QUIET.items.list.filter((item) => !isRevealed(item)), QUIET.items.list.filter(isRevealed)];
const allBut = (items) => QUIET.items.list.filter((item) => !items.includes(item)).map(({ id }) => id);
const [SHOWSTOPPER] = QUIET.showstoppers.list;

function besideChest(chest, items = QUIET.items.list) {
  const rig = watch(stage({ locked: allBut(items) }));
  rig.world.components.Interactable.isFree[spawnReward(rig.world, chest, { x: 0, y: 0, z: 1.8 }, 0)] = 1;
  return rig;
}

const open = (rig, chest) => rig.play(QUIET.rewards.get(chest).holdSeconds + 0.2, { interactHeld: true });

function readyToTurn(rig) {
  rig.cheat(SHOWSTOPPER.weapon, progression.maxWeaponLevel);
  rig.cheat(SHOWSTOPPER.talent);
}

describe('toasts', () => {
  test('a common item is a toast with its copies, and play goes on', () => {
    const [item] = COMMON;
    const rig = besideChest('open-chest', [item]);
    gainItem(rig.world, rig.world.players[0], item.id);
    open(rig, 'open-chest');
    expect(rig.world.state.phase).toBe('playing');
    expect(rig.shown.toasts).toMatchObject([{ card: { name: item.name }, tag: `2 of ${maxCopiesOf(QUIET, item)}` }]);
    rig.play(announcer.toastSeconds);
    expect(rig.shown.toasts).toEqual([]);
  });

  test('they take turns, in order, and wait out a pause', () => {
    const rig = watch();
    const items = COMMON.slice(0, 3);
    const seen = new Set();
    rig.store.subscribe(({ toasts }) => toasts.length > 0 && seen.add(toasts[0].card.name));
    for (const { id } of items) gainItem(rig.world, rig.world.players[0], id, true);
    rig.store.setState({ screen: 'paused' });
    rig.wait(announcer.toastSeconds * 3);
    expect(rig.shown.toasts).toHaveLength(3);
    rig.store.setState({ screen: 'playing' });
    rig.play(announcer.toastSeconds * 3);
    expect([...seen]).toEqual(items.map(({ name }) => name));
    expect(rig.shown.toasts).toEqual([]);
  });

  test('every item has something to say in one', () => {
    const world = stage();
    for (const { id } of QUIET.items.list) {
      gainItem(world, world.players[0], id);
      const { card } = toastOfItem(viewRun(world), id);
      expect(card.rules.length + card.changes.length, id).toBeGreaterThan(0);
    }
  });

  test('a Showstopper that a toast’s chest turns has a banner', () => {
    const rig = besideChest('open-chest', COMMON);
    readyToTurn(rig);
    open(rig, 'open-chest');
    expect(rig.shown.banner).toMatchObject({ tone: 'showstopper', title: SHOWSTOPPER.name });
    expect(rig.shown.toasts).toHaveLength(1);
  });
});

test('a premium chest shows three items and its Showstopper, and the one picked is gained', () => {
  const rig = besideChest('premium-chest');
  readyToTurn(rig);
  open(rig, 'premium-chest');
  const names = rig.shown.prizeChoice.cards.map(({ name }) => name);
  expect(new Set(names).size).toBe(3);
  expect(rig.shown).toMatchObject({ reveal: null, offer: null, showstopper: { name: SHOWSTOPPER.name } });
  rig.play(undefined, { choice: 2 });
  expect(rig.shown).toMatchObject({ prizeChoice: null, toasts: [], loadout: { items: [{ name: names[2] }] } });
});

describe('auto-pick', () => {
  /** Holds Interact, and ticks as the game does: only while no screen waits. */
  function playWith(rig, autoPick, ticks) {
    const human = { makesOwnChoices: false, decide: (_, command) => (command.interactHeld = true) };
    const run = new Run(rig.world, withAutoPick(human, { getState: () => ({ autoPick }) }, rig.store));
    for (let tick = 0; tick < ticks && !run.isWaitingForChoice; tick++) run.tick();
    return run;
  }

  test('it is off at first, and a level then waits', () => {
    const rig = watch(stage({ weapons: ['cannon'] }));
    rig.world.players[0].progress.xp = progression.firstLevelXp;
    expect(playWith(rig, rig.frame.settings.autoPick, 5).isWaitingForChoice).toBe(true);
    expect(rig.shown.toasts).toEqual([]);
  });

  test('each level is answered at once and has its toast, and no reroll is spent', () => {
    const rig = watch(stage({ weapons: ['cannon'] }));
    const { progress } = rig.world.players[0];
    // Only Talents outside the bot's plan are left, which it would reroll.
    const { talents } = QUIET.builds.list.find(({ performer }) => performer === 'juggler');
    progress.banished = [...QUIET.weapons.list, ...QUIET.upgrades.list].map(({ id }) => id).concat(talents);
    progress.xp = progression.firstLevelXp * 12;
    expect(playWith(rig, true, 20).isWaitingForChoice).toBe(false);
    const picked = rig.world.players[0].build.talents.map(({ id }) => QUIET.talents.get(id).name);
    expect(picked.length).toBeGreaterThan(2);
    expect(picked).toHaveLength(progress.level - 1);
    expect(rig.shown.toasts.map(({ card }) => card.name)).toEqual(picked);
    expect(progress.rerolls).toBe(progression.rerolls);
  });

  test.each(['open-chest', 'premium-chest'])('the rare prize of %s is one toast', (chest) => {
    const rig = besideChest(chest, RARE);
    expect(playWith(rig, true, 200).isWaitingForChoice).toBe(false);
    rig.wait();
    const item = QUIET.items.get(rig.world.players[0].build.items[0]);
    expect(rig.shown.toasts).toMatchObject([{ card: { name: item.name }, tag: `1 of ${maxCopiesOf(QUIET, item)}` }]);
  });

  test('the shop is left to the player', () => {
    const rig = watch();
    rig.world.state.phase = 'shop';
    expect(playWith(rig, true, 1).isWaitingForChoice).toBe(true);
  });
});
