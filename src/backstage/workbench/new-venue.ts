// A new venue gets a shell and a layout of its own, so that decorating it changes no other.
import type { Unchecked } from '../../content/fields';
import { valueAt, withValueAt } from '../../content/json-values';
import { create, type EditResult } from '../editing/operations';
import { type FileValues, findFile, RUN_FILE } from '../editing/things';

/** Green and cream, which no shipped tent has. */
const OWN_TENT = { stripes: ['#2c7a58', '#e0d4a8'], valance: '#b8782c' };

/** What the venue took from the Act, it now has from the first Act, as fields that can be edited. */
export function withOwnShellAndLayout(values: FileValues, made: EditResult, isRecoloured: boolean): EditResult {
  const venue = made.changes.get(made.path) as Unchecked;
  const act = findFile(values, 'acts', valueAt(values.get(RUN_FILE), ['acts', 0]));
  const mood = findFile(values, 'moods', act?.mood);
  const shell = findFile(values, 'shells', venue.shell);
  const layout = findFile(values, 'layouts', venue.layout ?? act?.layout);
  if (!shell || !layout || !mood) return made;

  const decor = { tent: mood.tent, ground: mood.ground, ...(shell.decor as Unchecked | undefined) };
  if (isRecoloured) decor.tent = { ...(decor.tent as Unchecked), ...OWN_TENT };
  const changes = new Map(made.changes);
  const parts = [
    ['shell', create(values, 'shells', String(venue.name), { ...shell, decor })],
    ['layout', create(values, 'layouts', String(venue.name), layout)],
  ] as const;
  for (const [field, part] of parts) {
    const file = part.changes.get(part.path);
    changes.set(part.path, file);
    changes.set(made.path, withValueAt(changes.get(made.path), [field], valueAt(file, ['id'])));
  }
  return { path: made.path, changes };
}
