// Every setting, with its range and its default. The store and the settings screen both read them from here.
import { z } from 'zod';
import { PALETTE } from '../core/palette';
import { type Bindings, type BindingSet, defaultBindings, readBindings } from './bindings';

export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];

export interface Range {
  min: number;
  max: number;
  step: number;
  initial: number;
}

export const RANGES = {
  masterVolume: { min: 0, max: 1, step: 0.05, initial: 0.8 },
  musicVolume: { min: 0, max: 1, step: 0.05, initial: 0.8 },
  effectsVolume: { min: 0, max: 1, step: 0.05, initial: 1 },
  crowdVolume: { min: 0, max: 1, step: 0.05, initial: 0.8 },
  rumbleStrength: { min: 0, max: 1, step: 0.1, initial: 0.8 },
  mouseSensitivity: { min: 0.1, max: 4, step: 0.1, initial: 1 },
  /** Also the speed of looking by keys. */
  stickSensitivity: { min: 0.3, max: 3, step: 0.1, initial: 1 },
  /** The share of a stick's travel that is ignored. */
  deadZone: { min: 0.02, max: 0.5, step: 0.02, initial: 0.16 },
  fieldOfViewDegrees: { min: 50, max: 100, step: 2, initial: 62 },
  /** In u. */
  cameraDistance: { min: 7, max: 18, step: 0.5, initial: 12 },
  interfaceScale: { min: 0.8, max: 1.5, step: 0.1, initial: 1 },
  shake: { min: 0, max: 1, step: 0.1, initial: 1 },
  flashes: { min: 0, max: 1, step: 0.1, initial: 1 },
  ownEffectsOpacity: { min: 0.1, max: 1, step: 0.1, initial: 1 },
  /** A multiplier on real time. */
  gameSpeed: { min: 0.5, max: 1.5, step: 0.1, initial: 1 },
} satisfies Record<string, Range>;

export type RangedSetting = keyof typeof RANGES;

const rangedFields = Object.fromEntries(
  Object.entries(RANGES).map(([name, { min, max, initial }]) => [name, z.number().min(min).max(max).default(initial)]),
) as Record<RangedSetting, z.ZodDefault<z.ZodNumber>>;

function bindingsField(set: BindingSet): z.ZodType<Bindings> {
  return z
    .record(z.string(), z.unknown())
    .transform((stored) => readBindings(set, stored))
    .default(() => defaultBindings(set));
}

const settingsSchema = z.object({
  ...rangedFields,
  keyBindings: bindingsField('keys'),
  padBindings: bindingsField('pad'),
  unmappedPadBindings: bindingsField('unmappedPad'),
  invertLookX: z.boolean().default(false),
  invertLookY: z.boolean().default(false),
  interactMode: z.enum(['hold', 'toggle']).default('hold'),
  cameraFollows: z.boolean().default(false),
  /** `auto` is `medium`, or `low` where that holds the frame rate better. */
  quality: z.enum(['auto', ...QUALITIES]).default('auto'),
  /** A share of the window's pixels, or `auto` to hold the frame rate. */
  resolutionScale: z.union([z.literal('auto'), z.number().min(0.5).max(1)]).default('auto'),
  /** The most frames a second in play. */
  frameCap: z.literal(['off', 30, 60, 120]).default('off'),
  showFrameCounter: z.boolean().default(false),
  showDamageNumbers: z.boolean().default(true),
  showGhosts: z.boolean().default(true),
  dangerColour: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i)
    .default(PALETTE.dangerRed),
  showCaptions: z.boolean().default(false),
  skipCeremonies: z.boolean().default(false),
  /** Level-ups and chests are answered at once, by ordinary commands. */
  autoPick: z.boolean().default(false),
});

/** What a player has chosen. Nothing here reaches the simulation. */
export type Settings = z.output<typeof settingsSchema>;
export type SettingName = keyof Settings;
export const SETTING_NAMES = Object.keys(settingsSchema.shape) as readonly SettingName[];

export const BINDING_FIELDS = {
  keys: 'keyBindings',
  pad: 'padBindings',
  unmappedPad: 'unmappedPadBindings',
} as const satisfies Record<BindingSet, SettingName>;

const REDUCED_MOTION: Partial<Settings> = { shake: 0, flashes: 0.2, skipCeremonies: true };

export function defaultSettings({ prefersReducedMotion }: { prefersReducedMotion: boolean }): Settings {
  return settingsSchema.parse(prefersReducedMotion ? REDUCED_MOTION : {});
}

/** Those of the values that are valid settings. Each is judged alone, so one bad value spoils no other. */
export function validSettingsIn(values: Record<string, unknown>): Partial<Settings> {
  return Object.fromEntries(
    SETTING_NAMES.filter((name) => values[name] !== undefined).flatMap((name) => {
      const result = settingsSchema.shape[name].safeParse(values[name]);
      return result.success ? [[name, result.data]] : [];
    }),
  );
}
