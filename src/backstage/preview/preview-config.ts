// Passed from Backstage to the game in its iframe. They share an origin, so plain objects will do.
import type { Content } from '../../content/catalog';
import type { PreviewGame } from './preview-game';

export interface PreviewConfig {
  /** It has passed its checks. */
  content: Content;
  icons: Record<string, string>;
  isSilent: boolean;
  onReady: (preview: PreviewGame) => void;
  onFailure: (error: unknown) => void;
}

export type PreviewFrameElement = HTMLIFrameElement & { previewConfig?: PreviewConfig };

/** Undefined unless this page is one of Backstage's previews. */
export function readPreviewConfig(): PreviewConfig | undefined {
  return (window.frameElement as PreviewFrameElement | null)?.previewConfig;
}
