// Backstage's route is kept in the URL, so Back, reloading and links work.
import { createStore } from 'zustand/vanilla';

export interface Route {
  /** The tool. */
  backstage: string;
  /** The path of a content file. */
  file?: string;
  /** A place in that file, as a problem gives it: `effects[1].radius`. */
  field?: string;
  /** A tool's own parameters. */
  [parameter: string]: string | undefined;
}

/** The project is in the address, so that each tab keeps its own through a reload. */
function readProjectId(): string | undefined {
  return new URLSearchParams(location.search).get('project') ?? undefined;
}

export function addressOf(route: Route): string {
  const given = Object.entries({ ...route, project: route.project ?? readProjectId() }).filter(
    (entry): entry is [string, string] => Boolean(entry[1]),
  );
  return `?${new URLSearchParams(given).toString().replaceAll('%2F', '/')}`;
}

function readRoute(search: string): Route {
  const parameters = Object.fromEntries(new URLSearchParams(search));
  return { ...parameters, backstage: parameters.backstage || 'workbench' };
}

export class Router {
  readonly store = createStore(() => ({ route: readRoute(location.search) }));

  constructor() {
    addEventListener('popstate', () => this.store.setState({ route: readRoute(location.search) }));
  }

  get route(): Route {
    return this.store.getState().route;
  }

  go(route: Route, how: 'push' | 'replace' = 'push'): void {
    const address = addressOf(route);
    if (how === 'push' && address !== location.search) history.pushState(null, '', address);
    else history.replaceState(null, '', address);
    this.store.setState({ route: { ...route } });
  }

  /** Changes some parameters without adding a history entry. */
  update(changes: Partial<Route>): void {
    this.go({ ...this.route, ...changes }, 'replace');
  }
}
