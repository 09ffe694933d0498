import paths from 'virtual:game-icons';
import { TAU } from '../../core/maths';
import { PALETTE } from '../../core/palette';
import { ICON_BOX } from '../icons';
import type { MapMarker } from '../view-data';
import { createRestorableCanvas } from './restorable-canvas';

interface MarkerStyle {
  disc: string;
  icon: string;
  /** Ink, if left out. */
  rim?: string;
  scale: number;
  /** Pinned to the minimap's rim when out of range. */
  isLandmark: boolean;
}

export const MARKER_STYLES: Record<MapMarker['kind'], MarkerStyle> = {
  tickets: { disc: PALETTE.cream, icon: PALETTE.ink, scale: 0.75, isLandmark: false },
  launcher: { disc: PALETTE.teal, icon: '#ffffff', scale: 0.85, isLandmark: false },
  treats: { disc: PALETTE.healingGreen, icon: PALETTE.ink, scale: 0.8, isLandmark: false },
  item: { disc: PALETTE.gold, icon: PALETTE.ink, scale: 1.05, isLandmark: false },
  hanging: { disc: PALETTE.ink, icon: PALETTE.gold, rim: PALETTE.gold, scale: 1.05, isLandmark: false },
  shop: { disc: '#2f6fe0', icon: '#ffffff', scale: 1.3, isLandmark: true },
  sideshow: { disc: '#ff8f2e', icon: PALETTE.ink, scale: 1.2, isLandmark: false },
  exit: { disc: '#ffffff', icon: PALETTE.canvasRed, scale: 1.45, isLandmark: true },
  bounty: { disc: PALETTE.enemyMagenta, icon: '#ffffff', scale: 1.2, isLandmark: true },
  headliner: { disc: PALETTE.dangerRed, icon: '#ffffff', scale: 1.5, isLandmark: true },
};

const ICON_SHARE = 0.6;

/** Each icon drawn once at its size on screen, so that a frame only copies pixels. */
export class MarkerPictures {
  private readonly byName = new Map<string, HTMLCanvasElement>();

  constructor(readonly pixels: number) {}

  of(marker: MapMarker): HTMLCanvasElement {
    let picture = this.byName.get(marker.name);
    if (!picture) this.byName.set(marker.name, (picture = this.paint(marker)));
    return picture;
  }

  private paint({ kind, icon }: MapMarker): HTMLCanvasElement {
    const style = MARKER_STYLES[kind];
    const side = Math.ceil(this.pixels * style.scale);
    return createRestorableCanvas(side, (context) => {
      context.arc(side / 2, side / 2, side * 0.46, 0, TAU);
      context.fillStyle = style.disc;
      context.fill();
      context.strokeStyle = style.rim ?? PALETTE.ink;
      context.lineWidth = side * 0.08;
      context.stroke();
      const scale = (side * ICON_SHARE) / ICON_BOX;
      const margin = (side * (1 - ICON_SHARE)) / 2;
      context.setTransform(scale, 0, 0, scale, margin, margin);
      context.fillStyle = style.icon;
      context.fill(new Path2D(paths[icon]));
    });
  }
}
