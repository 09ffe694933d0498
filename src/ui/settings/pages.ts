// What the settings screen shows, as data. Ranges and defaults are in src/settings/settings.ts.
import { PALETTE } from '../../core/palette';
import type { RangedSetting, SettingName, Settings } from '../../settings/settings';
import { ICONS } from '../icons';

export interface Wording {
  label: string;
  help: string;
}

export interface SliderRow extends Wording {
  kind: 'slider';
  name: RangedSetting;
  /** A percentage, if left out. */
  format?: (value: number) => string;
}

export interface SwitchRow extends Wording {
  kind: 'switch';
  name: { [Name in SettingName]: Settings[Name] extends boolean ? Name : never }[SettingName];
}

export interface ChoiceRow extends Wording {
  kind: 'choice';
  name: SettingName;
  options: readonly (readonly [value: string | number, label: string])[];
  /** The values are colours, and are shown. */
  hasSwatches?: boolean;
}

export type Row =
  | SliderRow
  | SwitchRow
  | ChoiceRow
  | (Wording & { kind: 'fullscreen' })
  | (Wording & { kind: 'benchmark' })
  | { kind: 'bindings'; device: 'keys' | 'pad' };

export interface Page {
  title: string;
  icon: string;
  body: readonly Row[];
}

export const asPercent = (share: number): string => `${Math.round(share * 100)}%`;
const percents = (...shares: number[]): ChoiceRow['options'] => shares.map((share) => [share, asPercent(share)]);

function slider(name: SliderRow['name'], label: string, help: string, format?: SliderRow['format']): SliderRow {
  return { kind: 'slider', name, label, help, format };
}

function onOff(name: SwitchRow['name'], label: string, help: string): SwitchRow {
  return { kind: 'switch', name, label, help };
}

function choice(name: SettingName, label: string, help: string, options: ChoiceRow['options']): ChoiceRow {
  return { kind: 'choice', name, label, help, options };
}

const SOUND = [
  slider('masterVolume', 'Master volume', 'Everything under the tent.'),
  slider('musicVolume', 'Music', 'The band.'),
  slider('effectsVolume', 'Effects', 'Weapons, pickups, warnings and buttons.'),
  slider('crowdVolume', 'Crowd', 'Its murmur, gasps, laughter and applause.'),
  onOff('showCaptions', 'Captions', 'Warnings are written on the screen as they sound.'),
  slider('rumbleStrength', 'Rumble', 'How hard a gamepad shakes, if it can.'),
];

const PICTURE: Row[] = [
  choice('quality', 'Quality', 'Higher adds glow and shadows. Auto is Medium, or Low if that is too slow.', [
    ['auto', 'Auto'],
    ['low', 'Low'],
    ['medium', 'Medium'],
    ['high', 'High'],
  ]),
  { kind: 'benchmark', label: 'Benchmark', help: 'Times a Finale, and recommends a quality. A run in progress waits.' },
  choice('resolutionScale', 'Resolution', 'Fewer pixels draw faster. Auto holds the frame rate.', [
    ['auto', 'Auto'],
    ...percents(0.5, 0.67, 0.85, 1),
  ]),
  choice('frameCap', 'Frame cap', 'Fewer frames a second keep the computer cooler and quieter.', [
    ['off', 'Off'],
    [30, '30'],
    [60, '60'],
    [120, '120'],
  ]),
  slider('fieldOfViewDegrees', 'Field of view', 'Wider shows more of the crowd.', (degrees) => `${degrees}°`),
  slider('cameraDistance', 'Camera distance', 'How far behind the Performer.', (distance) => distance.toFixed(1)),
  // Not a slider, which would move from under the mouse that drags it.
  choice('interfaceScale', 'Interface size', 'Text, cards and meters.', percents(0.8, 0.9, 1, 1.2, 1.5)),
  { kind: 'fullscreen', label: 'Fullscreen', help: 'Browsers forget this between visits.' },
  onOff('showFrameCounter', 'Frame counter', 'Frames a second, and the slowest of them.'),
];

const COMFORT: Row[] = [
  slider('shake', 'Camera shake', 'From blasts, blows and heavy landings.'),
  slider('flashes', 'Flashes', 'From hits, hurts and ceremonies.'),
  slider('ownEffectsOpacity', 'Your own effects', 'Fade your shots and blasts to see the crowd better.'),
  {
    ...choice('dangerColour', 'Danger marks', 'The colour that shows where an attack will land.', [
      [PALETTE.dangerRed, 'Red'],
      ['#ffe81a', 'Yellow'],
      ['#2f8bff', 'Blue'],
      ['#ffffff', 'White'],
    ]),
    hasSwatches: true,
  },
  onOff('showDamageNumbers', 'Damage numbers', 'Every hit shows what it took off.'),
  onOff('showGhosts', 'Ghosts', 'A friend’s run, or your best on this seed, runs beside you.'),
  slider('gameSpeed', 'Game speed', 'Slows or hurries the whole show. The rules stay the same.'),
  onOff('skipCeremonies', 'Skip ceremonies', 'Chests, levels, entrances and Ovations get straight to the point.'),
  onOff('autoPick', 'Auto-pick', 'Cards and prizes are chosen for you, so play never stops. No reroll is spent.'),
];

const HANDLING = [
  slider('mouseSensitivity', 'Mouse sensitivity', 'How far the mouse turns the camera.'),
  slider('stickSensitivity', 'Stick sensitivity', 'How fast a stick, or the Look keys, turn the camera.'),
  slider('deadZone', 'Dead zone', 'Raise it if you drift with the sticks let go.'),
  onOff('invertLookY', 'Invert up and down', 'Push up to look down.'),
  onOff('invertLookX', 'Invert left and right', 'Push left to look right.'),
  onOff('cameraFollows', 'Camera follows you', 'It swings round as you run: for trackpads, or one hand.'),
  choice('interactMode', 'Interact', 'Keep the button down, or press to start and again to stop.', [
    ['hold', 'Hold'],
    ['toggle', 'Toggle'],
  ]),
];

export const PAGES: readonly Page[] = [
  { title: 'Sound', icon: ICONS.sound, body: SOUND },
  { title: 'Picture', icon: ICONS.display, body: PICTURE },
  { title: 'Comfort', icon: ICONS.sight, body: COMFORT },
  { title: 'Handling', icon: ICONS.mouse, body: HANDLING },
  { title: 'Keys', icon: ICONS.keyboard, body: [{ kind: 'bindings', device: 'keys' }] },
  { title: 'Gamepad', icon: ICONS.pad, body: [{ kind: 'bindings', device: 'pad' }] },
];

export function settingsOn({ body }: Page): SettingName[] {
  return body.flatMap((row): SettingName[] => {
    if (row.kind === 'bindings')
      return row.device === 'keys' ? ['keyBindings'] : ['padBindings', 'unmappedPadBindings'];
    return 'name' in row ? [row.name] : [];
  });
}
