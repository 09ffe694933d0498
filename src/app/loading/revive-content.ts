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

/** What the build writes into the site, as JSON, once it has passed its checks. */
export interface ShippedContent {
  lists: Record<string, readonly { id: string }[]>;
  /** The catalogs that are made of those lists. */
  unions: Record<string, readonly string[]>;
  config: Content['config'];
}

export function readShippedContent(json: string): Content {
  const { lists, unions, config } = JSON.parse(json) as ShippedContent;
  const joined = Object.entries(unions).map(([name, kinds]) => [name, kinds.flatMap((kind) => lists[kind])] as const);
  const catalogs = [...Object.entries(lists), ...joined].map(([name, list]) => [name, { list }]);
  return reviveContent({ ...Object.fromEntries(catalogs), config } as Content);
}
