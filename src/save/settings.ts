export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];

export const ACTIONS = ['forward', 'back', 'left', 'right', 'jump', 'interact', 'map', 'pause'] as const;
export type Action = (typeof ACTIONS)[number];

/** What a player has chosen. Nothing here reaches the simulation. */
export interface Settings {
  /** From 0 to 1. */
  masterVolume: number;
  musicVolume: number;
  effectsVolume: number;
  crowdVolume: number;
  rumbleStrength: number;

  /** Physical keys, as `KeyboardEvent.code`. */
  keyBindings: Record<Action, string[]>;
  /** Button numbers. */
  padBindings: Record<Action, number[]>;
  /** Multipliers; 1 is the default. */
  mouseSensitivity: number;
  stickSensitivity: number;
  invertLookX: boolean;
  invertLookY: boolean;
  /** The share of a stick's travel that is ignored. */
  deadZone: number;
  interactMode: 'hold' | 'toggle';
  cameraFollows: boolean;

  quality: Quality;
  /** A share of the window's pixels, or `auto` to hold the frame rate. */
  resolutionScale: number | 'auto';
  fieldOfViewDegrees: number;
  /** In u. */
  cameraDistance: number;
  showFrameCounter: boolean;

  /** A multiplier; 1 is the default. */
  interfaceScale: number;
  /** From 0 to 1. */
  shake: number;
  flashes: number;
  ownEffectsOpacity: number;
  showDamageNumbers: boolean;
  /** As `#rrggbb`. */
  dangerColour: string;
  showCaptions: boolean;
  /** A multiplier on real time; 1 is the default. */
  gameSpeed: number;
  skipCeremonies: boolean;
}
