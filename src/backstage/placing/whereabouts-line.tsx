import type { VNode } from 'preact';
import type { Thing } from '../editing/things';
import { useBackstage, useCheckResult, useEditing } from '../shell/context';
import { Button } from '../widgets/button';
import { findWhereabouts, type Whereabouts } from './appearances';
import './placing.css';
import { listWays } from './ways';

export function useWhereabouts(thing: Thing): Whereabouts {
  const values = useEditing((state) => state.values);
  return findWhereabouts(values, thing, useCheckResult().problems);
}

/** Always one line high, so that an edit which changes it moves nothing below. */
export function WhereaboutsLine({ thing, isPlacing }: { thing: Thing; isPlacing: boolean }): VNode {
  const { router, editing } = useBackstage();
  const { appearances, whyNever } = useWhereabouts(thing);
  const places = appearances.map(({ text }) => text).join(' · ');
  return (
    <div class={`bs-whereabouts bs-note ${whyNever ? 'bs-warning' : ''}`} role="group" aria-label="Where it appears">
      <p title={whyNever ?? places}>
        <b>{whyNever ? 'Never appears.' : 'Appears:'}</b> {whyNever ?? places}
      </p>
      {whyNever && !isPlacing && listWays(editing.state.values, thing).length > 0 && (
        <Button
          look="primary"
          label="Put it in the show"
          onPress={() => router.go({ backstage: 'workbench', file: thing.path, view: 'show' })}
        />
      )}
    </div>
  );
}
