import type { Content } from '../../content/catalog';
import type { Showstopper } from '../../content/schemas/weapon';
import { setBuild } from '../rules/build';
import { emitAtPlayer } from '../rules/emit';
import { showRule } from '../rules/show-rule';
import { type HeldWeapon, talentLevel } from '../state/build';
import type { Player, PlayerView } from '../state/player';
import type { World } from '../state/world';

/** What the next chest would turn this weapon into: of several, the one whose Talent was picked first. */
export function dueShowstopper(
  content: Content,
  { build, stats }: Pick<PlayerView, 'build' | 'stats'>,
  held: HeldWeapon,
): Showstopper | undefined {
  if (held.showstopper !== null || held.upgrades.length + 1 < content.config.progression.maxWeaponLevel) return;
  const own = content.showstoppers.list.filter(({ weapon }) => weapon === held.id);
  return (
    build.talents.flatMap(({ id }) => own.filter(({ talent }) => talent === id)).at(0) ??
    (stats.rules.soloShowstoppers ? own.at(0) : undefined)
  );
}

/** A chest turns one weapon: the first that is due. */
export function turnShowstopper(world: World, player: Player): void {
  const { build } = player;
  const due = build.weapons.map((held) => dueShowstopper(world.content, player, held)).find((each) => each);
  if (!due) return;
  if (talentLevel(build, due.talent) === 0) showRule(world, player, 'soloShowstoppers');
  grantShowstopper(world, player, due);
}

export function grantShowstopper(world: World, player: Player, { id, weapon }: Showstopper): void {
  const { build } = player;
  const turn = (held: HeldWeapon): HeldWeapon => ({ ...held, showstopper: id, turnedTick: world.state.tick });
  setBuild(world, player, { ...build, weapons: build.weapons.map((held) => (held.id === weapon ? turn(held) : held)) });
  emitAtPlayer(world, player, { type: 'showstopper', showstopper: id });
}
