import type { Content } from '../../content/catalog';
import type { Showstopper } from '../../content/schemas/weapon';
import { emitAtPlayer } from '../emit';
import type { Build, HeldWeapon } from '../state';
import type { World } from '../world';
import { setBuild, talentLevel } from './build';

/** What the next chest would turn this weapon into. */
export function dueShowstopper(content: Content, build: Build, held: HeldWeapon): Showstopper | undefined {
  if (held.showstopper !== null || held.upgrades.length + 1 < content.config.progression.maxWeaponLevel) return;
  return content.showstoppers.list.find(({ weapon, talent }) => weapon === held.id && talentLevel(build, talent) > 0);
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
