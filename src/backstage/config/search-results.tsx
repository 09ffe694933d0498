import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type FieldPath, formatPath } from '../../content/problem';
import { countOf } from '../../text/format';
import { isWithin } from '../forms/form-context';
import { SchemaForm } from '../forms/schema-form';
import { useBackstage } from '../shell/context';
import { Link } from '../shell/link';
import { Button } from '../widgets/button';
import { findSettings } from './find-settings';

/** Matches shown for each file at first. A short search matches thousands. */
const FIRST_SHOWN = 8;

export function SearchResults({ search }: { search: string }): VNode {
  const { editing } = useBackstage();
  const [unfolded, setUnfolded] = useState<string>();
  // Not repeated after an edit, so that the field being edited does not move.
  const found = useMemo(() => findSettings(editing.state.values, search), [search]);
  const count = found.reduce((sum, { fields }) => sum + fields.length, 0);
  return (
    <section class="bs-pane" aria-label="Search results" tabIndex={0}>
      <h2 aria-live="polite">
        {count === 0 ? 'No setting matches' : `${countOf(count, 'setting')} in ${countOf(found.length, 'file')}`}
      </h2>
      {found.map(({ page: { path, name }, fields, named }) => {
        const best = fields.length > FIRST_SHOWN && named.length > 0 ? named : fields;
        const places = (unfolded === path ? fields : best.slice(0, FIRST_SHOWN)).map(formatPath);
        const shows = (field: FieldPath): boolean => {
          const own = formatPath(field);
          return places.some((place) => isWithin(place, own) || isWithin(own, place));
        };
        return (
          <section key={path} class="bs-stack" aria-label={`In ${name}`}>
            <h3>
              <Link to={{ backstage: 'config', file: path, field: places[0] }}>{name}</Link>
            </h3>
            <SchemaForm path={path} shows={shows} />
            {places.length < fields.length && (
              <div>
                <Button label={`Show ${fields.length - places.length} more`} onPress={() => setUnfolded(path)} />
              </div>
            )}
          </section>
        );
      })}
    </section>
  );
}
