import type { Content } from '../../content/catalog';
import type { Showstopper } from '../../content/schemas/weapon';
import { emitAtPlayer } from '../emit';
import type { Build, HeldWeapon } from '../state';
import type { World } from '../world';
import { setBuild } from './build';

/** What the next chest would turn this weapon into: of several, the one whose Talent was picked first. */
export function dueShowstopper(content: Content, build: Build, held: HeldWeapon): Showstopper | undefined {
  if (held.showstopper !== null || held.upgrades.length + 1 < content.config.progression.maxWeaponLevel) return;
  const own = content.showstoppers.list.filter(({ weapon }) => weapon === held.id);
  return build.talents.flatMap(({ id }) => own.filter(({ talent }) => talent === id)).at(0);
}

/** A chest turns one weapon: the first that is due. */
export function turnShowstopper(world: World): void {
  const { build } = world.state;
  const due = build.weapons.map((held) => dueShowstopper(world.content, build, held)).find((each) => each);
  if (due) grantShowstopper(world, due);
}

export function grantShowstopper(world: World, { id, weapon }: Showstopper): void {
  const { build, tick } = world.state;
  const turn = (held: HeldWeapon): HeldWeapon => ({ ...held, showstopper: id, turnedTick: tick });
  setBuild(world, { ...build, weapons: build.weapons.map((held) => (held.id === weapon ? turn(held) : held)) });
  emitAtPlayer(world, 'showstopper', id);
}
