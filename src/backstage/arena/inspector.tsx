import type { VNode } from 'preact';
import type { Point2 } from '../../core/vectors';
import { cellAt, CellKind } from '../../sim/arena/arena';
import { REJECTION_TEXTS } from '../../sim/arena/report';
import { Action } from '../pieces/action';
import { type Fact, Facts } from '../pieces/facts';
import { counted, inWords } from '../words';
import { formatLength, formatPlace, listEnemyFacts, nameIn } from './enemy-facts';
import { REACH_KEY } from './legend';
import { pickedEnemy, type Scene } from './picking';
import { reachOf, slopeDegreesOf, type Survey } from './survey';
import { useReadings } from './use-readings';

interface Account {
  title: string;
  facts: Fact[];
  /** Somewhere that the Performer can be sent. */
  at?: Point2;
}

function listGroundFacts({ arena, graph, content }: Survey, at: Point2): Fact[] {
  const cell = cellAt(arena, at.x, at.z);
  return [
    ['Place', formatPlace(at)],
    [
      'Ground',
      `${inWords(nameIn(CellKind, arena.cellKinds[cell]))}, at ${formatLength(graph.terrain.heightAt(at.x, at.z))}`,
    ],
    ['Slope', `${slopeDegreesOf(arena, cell).toFixed(1)}°, of ${content.config.movement.slopeLimitDegrees}° allowed`],
    ['Reachability', REACH_KEY[reachOf(graph, cell)][1]],
  ];
}

function accountOf(scene: Scene): Account | undefined {
  const { survey, picked, live } = scene;
  if (!picked) return undefined;
  if (picked.type === 'enemy') {
    const enemy = pickedEnemy(scene);
    if (enemy === undefined || !live) return { title: 'That enemy has gone', facts: [] };
    const { world, contacts } = live;
    const { name } = world.content.bestiary.list[world.components.Enemy.kind[enemy]];
    return { title: `${name} #${picked.serial}`, facts: listEnemyFacts(world, enemy, contacts.latestOf(enemy)) };
  }
  if (picked.type === 'ground') return { title: 'Ground', at: picked.at, facts: listGroundFacts(survey, picked.at) };
  if (picked.type === 'rejection') {
    const at = survey.rejections[picked.index];
    return {
      title: `${inWords(at.id)}, rejected`,
      at,
      facts: [['Why', REJECTION_TEXTS[at.reason]], ...listGroundFacts(survey, at)],
    };
  }
  const at = survey.footprints[picked.index];
  const { kind, id, radius, width, depth } = at;
  const facts: Fact[] = [
    ['Footprint', `${inWords(kind)}, ${width ? `${width} by ${depth} u` : `radius ${formatLength(radius)}`}`],
  ];
  const placed = survey.placements.find(({ x, z }) => kind === 'reward' && x === at.x && z === at.z);
  if (placed)
    facts.push([
      'Placed',
      `${placed.isFallback ? 'As a fallback, after' : 'After'} ${counted(placed.rejections.length, 'rejection')}`,
    ]);
  return { title: inWords(id), at, facts: [...facts, ...listGroundFacts(survey, at)] };
}

export function Inspector({ scene, standAt }: { scene: Scene; standAt: ((at: Point2) => void) | undefined }): VNode {
  useReadings();
  const account = accountOf(scene);
  const at = account?.at;
  const canStand = at && Math.hypot(at.x, at.z) < scene.survey.arena.radius - 1;
  return (
    <section class="bs-stack" aria-label="Inspector">
      <header class="bs-row">
        <h2 class="bs-grow">{account?.title ?? 'Nothing is picked'}</h2>
        {canStand && <Action label="Stand here" isDisabled={!standAt} onPress={() => standAt?.(at)} />}
      </header>
      {account ? (
        <Facts facts={account.facts} />
      ) : (
        <p class="bs-faint">
          Click an enemy, a footprint, a rejection or the ground. Drag to move a view, and scroll to zoom the plan.
        </p>
      )}
    </section>
  );
}
