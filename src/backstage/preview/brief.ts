// What passes between Backstage and the game in its frame. They share an origin, so it passes as plain objects.
import type { Content } from '../../content/catalog';
import type { Rehearsal } from './rehearsal';

export interface Brief {
  /** It has passed its checks. */
  content: Content;
  icons: Record<string, string>;
  isSilent: boolean;
  onReady: (rehearsal: Rehearsal) => void;
  onFailure: (error: unknown) => void;
}

export type BriefedFrame = HTMLIFrameElement & { brief?: Brief };

/** Undefined unless this page is one of Backstage's previews. */
export function readBrief(): Brief | undefined {
  return (window.frameElement as BriefedFrame | null)?.brief;
}
