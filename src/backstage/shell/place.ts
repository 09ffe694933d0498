// Where in Backstage the page stands. It is all in the address, so Back, reloading and links work.
import { createStore } from 'zustand/vanilla';

export interface Place {
  /** The tool. */
  backstage: string;
  /** The path of a content file. */
  file?: string;
  /** A place in that file, as a problem gives it: `effects[1].radius`. */
  field?: string;
  /** A tool may keep more of its own. */
  [parameter: string]: string | undefined;
}

export function addressOf(place: Place): string {
  const given = Object.entries(place).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return `?${new URLSearchParams(given).toString().replaceAll('%2F', '/')}`;
}

function readPlace(search: string): Place {
  const parameters = Object.fromEntries(new URLSearchParams(search));
  return { ...parameters, backstage: parameters.backstage || 'workbench' };
}

export class Router {
  readonly store = createStore(() => ({ place: readPlace(location.search) }));

  constructor() {
    addEventListener('popstate', () => this.store.setState({ place: readPlace(location.search) }));
  }

  get place(): Place {
    return this.store.getState().place;
  }

  go(place: Place, how: 'push' | 'replace' = 'push'): void {
    const address = addressOf(place);
    if (how === 'push' && address !== location.search) history.pushState(null, '', address);
    else history.replaceState(null, '', address);
    this.store.setState({ place: { ...place } });
  }

  /** Changes a part of the place, and makes no step for Back to undo. */
  amend(changes: Partial<Place>): void {
    this.go({ ...this.place, ...changes }, 'replace');
  }
}
