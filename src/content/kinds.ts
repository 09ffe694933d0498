// What may stand in content/. A new kind of content, or a new tuning file, is one line here.
import { actSchema } from './schemas/act';
import { affixSchema } from './schemas/affix';
import { attackLookSchema } from './schemas/attack-look';
import { boonSchema } from './schemas/boon';
import { buildPlanSchema } from './schemas/build-plan';
import { challengeSchema } from './schemas/challenge';
import { announcerSchema } from './schemas/config/announcer';
import { armsSchema } from './schemas/config/arms';
import { cameraSchema } from './schemas/config/camera';
import { caravanSchema } from './schemas/config/caravan';
import { combatSchema } from './schemas/config/combat';
import { crowdSchema } from './schemas/config/crowd';
import { cuesSchema } from './schemas/config/cues';
import { feelSchema } from './schemas/config/feel';
import { flowSchema } from './schemas/config/flow';
import { foesSchema } from './schemas/config/foes';
import { mixSchema } from './schemas/config/mix';
import { movementSchema } from './schemas/config/movement';
import { pickupsSchema } from './schemas/config/pickups';
import { progressionSchema } from './schemas/config/progression';
import { rumbleSchema } from './schemas/config/rumble';
import { runSchema } from './schemas/config/run';
import { shortShowSchema } from './schemas/config/short-show';
import { soldOutSchema } from './schemas/config/sold-out';
import { tricksSchema } from './schemas/config/tricks';
import { troupeSchema } from './schemas/config/troupe';
import { costumeSchema } from './schemas/costume';
import { enemySchema, headlinerSchema } from './schemas/enemy';
import { featSchema } from './schemas/feat';
import { flourishSchema } from './schemas/flourish';
import { groundSchema } from './schemas/ground';
import { houseRuleSchema } from './schemas/house-rule';
import { instrumentSchema } from './schemas/instrument';
import { itemSchema } from './schemas/item';
import { launcherSchema } from './schemas/launcher';
import { layoutSchema } from './schemas/layout';
import { modelSchema } from './schemas/model';
import { moodSchema } from './schemas/mood';
import { motionSchema } from './schemas/motion';
import { musicSchema } from './schemas/music';
import { performerSchema } from './schemas/performer';
import { propSchema } from './schemas/prop';
import { rewardSchema } from './schemas/reward';
import { setPieceSchema } from './schemas/set-piece';
import { shellSchema } from './schemas/shell';
import { soundSchema } from './schemas/sound';
import { talentSchema } from './schemas/talent';
import { tierSchema } from './schemas/tier';
import { upgradeSchema } from './schemas/upgrade';
import { venueSchema } from './schemas/venue';
import { wagonSchema } from './schemas/wagon';
import { showstopperSchema, strikeSchema, weaponSchema } from './schemas/weapon';
import { weaponLookSchema } from './schemas/weapon-look';

/** content/<kind>/<id>.json */
export const KINDS = {
  performers: performerSchema,
  weapons: weaponSchema,
  showstoppers: showstopperSchema,
  strikes: strikeSchema,
  upgrades: upgradeSchema,
  talents: talentSchema,
  items: itemSchema,
  boons: boonSchema,
  builds: buildPlanSchema,
  enemies: enemySchema,
  elites: headlinerSchema,
  affixes: affixSchema,
  headliners: headlinerSchema,
  rewards: rewardSchema,
  acts: actSchema,
  tiers: tierSchema,
  'house-rules': houseRuleSchema,
  launchers: launcherSchema,
  feats: featSchema,
  challenges: challengeSchema,
  wagons: wagonSchema,
  costumes: costumeSchema,
  venues: venueSchema,
  layouts: layoutSchema,
  grounds: groundSchema,
  'set-pieces': setPieceSchema,
  props: propSchema,
  shells: shellSchema,
  moods: moodSchema,
  models: modelSchema,
  motions: motionSchema,
  'weapon-looks': weaponLookSchema,
  'attack-looks': attackLookSchema,
  flourishes: flourishSchema,
  sounds: soundSchema,
  music: musicSchema,
  instruments: instrumentSchema,
};

/** The kinds that make up `content.bestiary` and `content.arms`. */
export const BESTIARY_KINDS = ['enemies', 'elites', 'headliners'] as const;
export const ARM_KINDS = ['weapons', 'showstoppers', 'strikes'] as const;

/** content/config/<name>.json */
export const CONFIGS = {
  run: runSchema,
  cues: cuesSchema,
  mix: mixSchema,
  flow: flowSchema,
  movement: movementSchema,
  tricks: tricksSchema,
  'short-show': shortShowSchema,
  'sold-out': soldOutSchema,
  caravan: caravanSchema,
  troupe: troupeSchema,
  camera: cameraSchema,
  crowd: crowdSchema,
  foes: foesSchema,
  combat: combatSchema,
  arms: armsSchema,
  feel: feelSchema,
  progression: progressionSchema,
  pickups: pickupsSchema,
  rumble: rumbleSchema,
  announcer: announcerSchema,
};

export type Kind = keyof typeof KINDS;
export type ConfigName = keyof typeof CONFIGS;
