import type { WeaponStat } from '../content/stats';

/** The side of the square that every icon's outline fills. */
export const ICON_BOX = 512;

/** The game-icons that the interface itself shows. The build bundles these, and those that content names. */
export const ICONS = {
  health: 'hearts',
  tickets: 'ticket',
  star: 'round-star',
  showtime: 'drum',
  applause: 'high-five',
  locked: 'padlock',
  encore: 'ringing-bell',
  clock: 'stopwatch',
  hurt: 'broken-heart',
  masks: 'drama-masks',
  laurels: 'laurels',
  play: 'play-button',
  back: 'previous-button',
  restart: 'anticlockwise-rotation',
  quit: 'exit-door',
  settings: 'cog',
  seed: 'perspective-dice-six-faces-random',
  mouse: 'mouse',
  keyboard: 'keyboard',
  pad: 'gamepad',
  sound: 'speaker',
  display: 'tv',
  sight: 'eyeball',
  storage: 'save',
  credits: 'scroll-unfurled',
  restock: 'wooden-crate',
  cheats: 'magic-hat',
  curse: 'cursed-star',
  chest: 'locked-chest',
  reroll: 'card-exchange',
  skip: 'next-button',
  banish: 'card-burn',
  kills: 'death-skull',
  weapons: 'juggler',
  showstopper: 'firework-rocket',
  feat: 'ribbon-medal',
  collection: 'open-book',
  records: 'trophy-cup',
  daily: 'calendar',
  invite: 'three-friends',
  link: 'linked-rings',
  poster: 'wanted-reward',
  unknown: 'help',
  checkpoint: 'theater-curtains',
  export: 'cloud-download',
  import: 'open-folder',
  discard: 'trash-can',
  packs: 'cardboard-box',
  backstage: 'toolbox',
  install: 'camping-tent',
  warning: 'hazard-sign',
  grip: 'grab',
  surge: 'bull',
  rescue: 'life-buoy',
  ping: 'position-marker',
  boxOffice: 'cash',
  guineas: 'two-coins',
  caravan: 'old-wagon',
  challenge: 'gauntlet',
  costume: 'clothes',
  shelf: 'suitcase',
  done: 'check-mark',
  replay: 'film-projector',
  rewind: 'backward-time',
  pause: 'pause-button',
  ghost: 'ghost',
  keep: 'pin',
  camera: 'video-camera',
  freeCamera: 'delivery-drone',
  photo: 'photo-camera',
} as const;

/** Shown on an upgrade's card, for the first stat that it changes. */
export const STAT_ICONS: Record<WeaponStat, string> = {
  damage: 'punch-blast',
  reach: 'radar-sweep',
  attackSpeed: 'fast-forward-button',
  critChance: 'bullseye',
  critDamage: 'bright-explosion',
  size: 'expand',
  count: 'health-normal',
  projectileSpeed: 'fast-arrow',
  duration: 'sands-of-time',
  bounce: 'ricochet',
  chain: 'linked-rings',
  pierce: 'piercing-sword',
  knockback: 'push',
};

/** The file of @iconify-json/game-icons. */
export interface IconSet {
  icons: Record<string, { body: string }>;
}

/** Path data by name. Every icon of this set is a single path. */
export function outlinesOfSet({ icons }: IconSet): Map<string, string> {
  return new Map(Object.entries(icons).map(([name, { body }]) => [name, body.split(' d="')[1].split('"')[0]]));
}
