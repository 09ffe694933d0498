import { Catalog, type Content } from '../../content/catalog';
import { deepFreeze } from '../../core/freeze';

/** A copy from another thread has lost its classes and is no longer frozen. */
export function reviveContent({ config, ...catalogs }: Content): Content {
  const revived = Object.entries(catalogs).map(([kind, { list }]) => [
    kind,
    new Catalog<{ id: string }>(deepFreeze(list)),
  ]);
  return Object.freeze({ ...Object.fromEntries(revived), config: deepFreeze(config) }) as Content;
}
