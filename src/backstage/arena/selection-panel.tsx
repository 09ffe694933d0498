import type { VNode } from 'preact';
import type { Point2 } from '../../core/vectors';
import { cellAt, CellKind } from '../../sim/arena/arena';
import { countOf } from '../../text/format';
import { REJECTION_TEXTS } from '../../text/rejections';
import { toLabel } from '../text';
import { Button } from '../widgets/button';
import { type Fact, Facts } from '../widgets/facts';
import { usePolling } from '../widgets/hooks';
import { type ArenaInfo, reachOf, slopeDegreesOf } from './arena-info';
import { formatLength, formatPlace, listEnemyFacts, nameIn } from './enemy-facts';
import { REACH_LEGEND } from './legend';
import { pickedEnemy, type ViewState } from './picking';

interface Inspection {
  title: string;
  facts: Fact[];
  /** Somewhere that the Performer can be sent. */
  at?: Point2;
}

function listGroundFacts({ arena, graph, content }: ArenaInfo, at: Point2): Fact[] {
  const cell = cellAt(arena, at.x, at.z);
  return [
    ['Place', formatPlace(at)],
    [
      'Ground',
      `${toLabel(nameIn(CellKind, arena.cellKinds[cell]))}, at ${formatLength(graph.terrain.heightAt(at.x, at.z))}`,
    ],
    ['Slope', `${slopeDegreesOf(arena, cell).toFixed(1)}°, of ${content.config.movement.slopeLimitDegrees}° allowed`],
    ['Reachability', REACH_LEGEND[reachOf(graph, cell)][1]],
  ];
}

function inspect(scene: ViewState): Inspection | undefined {
  const { info, picked, live } = scene;
  if (!picked) return undefined;
  if (picked.type === 'enemy') {
    const enemy = pickedEnemy(scene);
    if (enemy === undefined || !live) return { title: 'That enemy has gone', facts: [] };
    const { world, contacts } = live;
    const { name } = world.content.bestiary.list[world.components.Enemy.kind[enemy]];
    return { title: `${name} #${picked.serial}`, facts: listEnemyFacts(world, enemy, contacts.latestOf(enemy)) };
  }
  if (picked.type === 'ground') return { title: 'Ground', at: picked.at, facts: listGroundFacts(info, picked.at) };
  if (picked.type === 'rejection') {
    const at = info.rejections[picked.index];
    return {
      title: `${toLabel(at.id)}, rejected`,
      at,
      facts: [['Why', REJECTION_TEXTS[at.reason]], ...listGroundFacts(info, at)],
    };
  }
  const at = info.footprints[picked.index];
  const { kind, id, radius, width, depth } = at;
  const facts: Fact[] = [
    ['Footprint', `${toLabel(kind)}, ${width ? `${width} by ${depth} u` : `radius ${formatLength(radius)}`}`],
  ];
  const placed = info.placements.find(({ x, z }) => kind === 'reward' && x === at.x && z === at.z);
  if (placed)
    facts.push([
      'Placed',
      `${placed.isFallback ? 'As a fallback, after' : 'After'} ${countOf(placed.rejections.length, 'rejection')}`,
    ]);
  return { title: toLabel(id), at, facts: [...facts, ...listGroundFacts(info, at)] };
}

export function SelectionPanel({
  scene,
  standAt,
}: {
  scene: ViewState;
  standAt: ((at: Point2) => void) | undefined;
}): VNode {
  usePolling();
  const inspection = inspect(scene);
  const at = inspection?.at;
  const canStand = at && Math.hypot(at.x, at.z) < scene.info.arena.radius - 1;
  return (
    <section class="bs-stack" aria-label="Inspector">
      <header class="bs-row">
        <h2 class="bs-grow">{inspection?.title ?? 'Nothing is picked'}</h2>
        {canStand && <Button label="Stand here" isDisabled={!standAt} onPress={() => standAt?.(at)} />}
      </header>
      {inspection ? (
        <Facts facts={inspection.facts} />
      ) : (
        <p class="bs-faint">
          Click an enemy, a footprint, a rejection or the ground. Drag to move a view, and scroll to zoom the plan.
        </p>
      )}
    </section>
  );
}
