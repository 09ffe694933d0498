import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CELL_SIZE } from '../../core/ground-grid';
import { nextTask } from '../../core/next-task';
import type { Arena } from '../../sim/arena/arena';
import { generateArena } from '../../sim/arena/generate';
import { groundPictureOf } from '../../ui/map/ground-picture';
import type { FileEdits } from '../editing/editing-store';
import { findThing, type Thing } from '../editing/things';
import { useBackstage, useEditing } from '../shell/context';
import { useAsync } from '../widgets/hooks';
import { Segments } from '../widgets/segments';
import { findReach } from './reach';
import type { Plan } from './ways';

const SEEDS = ['1', '2', '3', '4', '5'];
const PICTURE_PIXELS = 600;

function ArenaPicture({ arena, thing }: { arena: Arena; thing: Thing }): VNode {
  const values = useEditing((state) => state.values);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const ctx = canvas.current!.getContext('2d')!;
    ctx.reset();
    ctx.drawImage(groundPictureOf(arena), 0, 0, PICTURE_PIXELS, PICTURE_PIXELS);
  }, [arena]);
  const side = arena.cellsPerSide * CELL_SIZE;
  const shareOf = (length: number): string => `${(100 * length) / side}%`;
  return (
    <>
      <canvas
        ref={canvas}
        width={PICTURE_PIXELS}
        height={PICTURE_PIXELS}
        role="img"
        aria-label="The arena from above"
      />
      {arena.setPieces.map(({ id, x, z, width, depth }) => (
        <span
          key={id}
          class={thing.kind === 'set-pieces' && id === thing.id ? 'bs-plan-piece bs-own' : 'bs-plan-piece'}
          style={{
            left: shareOf(x + side / 2),
            top: shareOf(z + side / 2),
            width: shareOf(width),
            height: shareOf(depth),
          }}
        >
          <small>{findThing(values, 'set-pieces', id)?.name}</small>
        </span>
      ))}
    </>
  );
}

/** The arenas that the game's own generator builds once these edits are made. */
export function PlanMap({ thing, plan, edits }: { thing: Thing; plan: Plan; edits: FileEdits }): VNode {
  const { checker } = useBackstage();
  const values = useEditing((state) => state.values);
  const [seed, setSeed] = useState<number>();
  const { act, venue } = plan;
  const { value, error, isPending } = useAsync(
    async (outdated) => {
      const { content, errors } = await checker.check(new Map([...values, ...edits]));
      if (!content) throw new Error(`Mend the errors to see the map. ${errors[0].message}`);
      const index = findReach(values).slots.find((slot) => slot.act === act)?.index ?? 0;
      const built: Arena[] = [];
      for (const each of SEEDS) {
        await nextTask();
        if (!outdated.aborted) built.push(generateArena(content, each, index, { act, venue }));
      }
      return built;
    },
    [edits, act, venue],
  );
  const arenas = value ?? [];
  const standing = arenas.filter(({ setPieces }) => setPieces.some(({ id }) => id === thing.id));
  const shown = seed ?? Math.max(0, arenas.indexOf(standing[0]));
  const isCrowdedOut = plan.way.type === 'set-piece' && plan.way.isCertain && standing.length < arenas.length;
  return (
    <div class="bs-plan-map" role="group" aria-label="Map" aria-busy={isPending}>
      <div>{arenas[shown] && <ArenaPicture arena={arenas[shown]} thing={thing} />}</div>
      <div class="bs-stack">
        <small>Every run builds its own arena. Here are five:</small>
        <Segments label="Arena" value={shown} options={SEEDS.map((name, index) => [index, name])} choose={setSeed} />
        {isPending && <p class="bs-faint">Building them…</p>}
        {error && <p class="bs-note bs-error">{error}</p>}
        {!isPending && !error && thing.kind === 'set-pieces' && (
          <p class={`bs-note ${isCrowdedOut ? 'bs-warning' : ''}`} role="status">
            It stands in {standing.length} of the {SEEDS.length}.
            {isCrowdedOut && ' The others have no room for it: make it smaller, or try another distance or venue.'}
          </p>
        )}
      </div>
    </div>
  );
}
