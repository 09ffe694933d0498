// Two people's way from Invite to a rescue and a Stage Door, by real keys and in real time, in any two browsers.
import { setTimeout as sleep } from 'node:timers/promises';

/** By eighths of a turn to the left of straight ahead. */
const KEYS_BY_TURN = ['W', 'WA', 'A', 'SA', 'S', 'SD', 'D', 'WD'];
const PATIENCE_MS = 120_000;

export interface Tab {
  /** An expression, as text. */
  evaluate(expression: string);
  setKey(key: string, isDown: boolean): Promise<unknown>;
  open(url: string): Promise<unknown>;
}

export class Person {
  private held: string[] = [];

  constructor(readonly tab: Tab) {}

  state() {
    return this.tab.evaluate('window.circussy?.state()');
  }

  /** Polls until the check gives something, and returns that. */
  async until(check: (state) => unknown) {
    for (const end = Date.now() + PATIENCE_MS; ; await sleep(40)) {
      const state = await this.state();
      const result = state && (await check(state));
      if (result) return result;
      if (Date.now() > end)
        throw new Error(`Never so: ${String(check)}\n${JSON.stringify(state)}\n${await this.readText()}`);
    }
  }

  readText() {
    return this.tab.evaluate(`document.querySelector('#interface').innerText`);
  }

  untilText(text: string) {
    return this.until(async () => (await this.readText()).includes(text));
  }

  async press(key: string) {
    await this.tab.setKey(key, true);
    await this.tab.setKey(key, false);
  }

  async hold(...keys: string[]) {
    for (const key of this.held.filter((each) => !keys.includes(each))) await this.tab.setKey(key, false);
    for (const key of keys.filter((each) => !this.held.includes(each))) await this.tab.setKey(key, true);
    this.held = keys;
  }

  /** Enter, on the button with this label. */
  async choose(label: string) {
    const focus = `[...document.querySelectorAll('button:not([inert] *, [aria-disabled=true] *)')]
      .filter((button) => button.textContent.trim() === ${JSON.stringify(label)})
      .slice(0, 1)
      .map((button) => button.focus()).length`;
    await this.until(() => this.tab.evaluate(focus));
    await this.press('Enter');
  }

  cheat(name: string, amount?: number) {
    return this.tab.evaluate(`circussy.cheat(${JSON.stringify(name)}, ${amount})`);
  }

  /** One that meets a stall is lost, like any press of a player who is off stage. */
  async cheatUntil(isSo: (state) => unknown, name: string, amount?: number) {
    await this.until(async (state) => {
      if (await isSo(state)) return true;
      if (areAllOnStage(state)) await this.cheat(name, amount).then(() => sleep(1500));
      return false;
    });
  }

  readInvitation() {
    return this.until(() => this.tab.evaluate(`document.querySelector('.invitation input')?.value`));
  }

  /** Steers for a goal that may move, and holds `keysThere` while within `reach` of it, until `isDone`. */
  async chase(findGoal: (state, rewards) => { x; z }, reach: number, keysThere: string[], isDone: (state) => boolean) {
    await this.until(async (state) => {
      if (isDone(state)) return true;
      const { cameraHeading, rewards } = await this.tab.evaluate('circussy.surroundings()');
      const goal = findGoal(state, rewards);
      const [x, z] = goal ? [goal.x - state.player.x, goal.z - state.player.z] : [0, 0];
      const distance = Math.hypot(x, z);
      const letters = KEYS_BY_TURN[Math.round((Math.atan2(x, z) - cameraHeading) / (Math.PI / 4)) & 7];
      if (distance < reach) return this.hold(...keysThere);
      await this.hold(...letters.split('').map((letter) => `Key${letter}`));
      // The state is a round trip old, so the last of the way is taken in short strides.
      if (distance > reach + 6 || keysThere.length === 0) return false;
      await sleep(120);
      await this.hold();
      await sleep(400);
    });
    await this.hold();
  }
}

const areAllOnStage = ({ screen, troupe }) =>
  screen === 'playing' && troupe.length > 1 && troupe.every(({ isAway }) => !isAway);

export async function untilPlaying(...people: Person[]) {
  for (const person of people) {
    const tick = await person.until((state) => areAllOnStage(state) && state.tick);
    await person.until((state) => areAllOnStage(state) && state.tick > tick + 10);
  }
}

/** With everybody paused the relay stops its clock, and all come to the same tick. Returns their hashes there. */
export async function compareHashes(...people: Person[]) {
  for (const person of people) if ((await person.state()).screen === 'playing') await person.press('Escape');
  for (const person of people) await person.untilText('the show waits');
  const states = await people[0].until(async () => {
    const all = await Promise.all(people.map((person) => person.state()));
    await sleep(500);
    const again = await Promise.all(people.map((person) => person.state()));
    return [...all, ...again].every(({ tick }) => tick === all[0].tick) && again;
  });
  return states.map(({ hash }) => hash);
}

/** The host is at the title. `query` is added to the guest's link. */
export async function gather(host: Person, guest: Person, query: string, look = async (_name: string) => {}) {
  await host.choose('Invite');
  await guest.tab.open(`${await host.readInvitation()}&${query}`);
  await guest.choose('Ready');
  await host.untilText('Start the show');
  await look('lobby');
  await host.choose('Start the show');
  await untilPlaying(host, guest);
}

/** In a run where nobody can be hurt but by a cheat. */
export async function rescueAndLeaveByDoor(host: Person, guest: Person, look = async (_name: string) => {}) {
  await host.cheat('crowd', 12);
  await host.hold('KeyW');
  await host.until(({ troupe: [own, other] }) => Math.hypot(own.x - other.x, own.z - other.z) > 6);
  await host.hold();
  await host.cheatUntil(({ troupe }) => troupe[0].isDown, 'damage', 9999);
  await guest.until(({ troupe }) => troupe[0].isDown);
  await look('fallen');
  await guest.chase(
    ({ troupe }) => troupe[0],
    2,
    [],
    ({ troupe }) => !troupe[0].isDown,
  );
  await host.until(({ player }) => player.health > 0);
  await look('freed');

  await host.cheat('headliner');
  const { tick } = await host.state();
  // It comes to the players, so that the doors open on level ground beside them.
  await host.until((state) => state.tick > tick + 420);
  await host.cheatUntil(async () => {
    if (areAllOnStage(await host.state())) await host.cheat('defeat-headliner');
    return (await host.tab.evaluate('circussy.surroundings()')).rewards.some(({ id }) => id === 'stage-door');
  }, 'encore');
  const nearestDoor = ({ player }, rewards) =>
    rewards
      .filter(({ id }) => id === 'stage-door')
      .sort((a, b) => Math.hypot(a.x - player.x, a.z - player.z) - Math.hypot(b.x - player.x, b.z - player.z))[0];
  await guest.chase(nearestDoor, 3.2, ['KeyE'], ({ act }) => act === 2);
  await host.until(({ act }) => act === 2);
  await untilPlaying(host, guest);
  await look('second-act');
}
