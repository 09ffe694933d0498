// Every component and every field. Indexed by entity id: `world.components.Body.x[entity]`.
import { MAX_AFFIXES } from '../../content/schemas/affix';
import { byte, type Component, double, float, indexInto, int, optionalIndexInto } from './component';

export const MAX_PLAYERS = 4;
export const MAX_WEAPON_SLOTS = 4;
/** A shot remembers this many victims, which is also the most that it can hit. */
export const HIT_MEMORY = 24;

/**
 * How an enemy is getting along. An emerging one is still under the floor: it cannot hurt or be hurt.
 * A carried one can be hit, but the kernel does not move it, and it neither pushes nor is pushed.
 */
export const Gait = { emerging: 0, walking: 1, climbing: 2, falling: 3, carried: 4 } as const;
export const BrainState = { idle: 0, patrol: 1, chase: 2, attack: 3, flee: 4, recover: 5 } as const;
/** `opening` is the pose with which a phase of a fight begins. */
export const AttackPhase = { none: 0, windup: 1, active: 2, recovery: 3, opening: 4 } as const;
export const PickupKind = { gem: 0, treat: 1, ticket: 2 } as const;
export const PickupMotion = { tossed: 0, resting: 1, pulled: 2 } as const;
export const MarkShape = { circle: 0, lane: 1, cone: 2 } as const;
export const MarkTravel = { none: 0, outward: 1, inward: 2, leftward: 3, rightward: 4 } as const;
export const MarkSource = { attack: 0, habit: 1, farewell: 2 } as const;
export const NO_AFFIX = -1;

export const COMPONENT_SPECS = {
  /** Every entity has one. The position is that of an enemy's feet, a reward's or mark's base, a shot's centre. */
  Body: {
    /** Never reused in a run, unlike the entity id. Stored targets carry it, and views vary looks by it. */
    serial: int(),
    x: float(),
    y: float(),
    z: float(),
    /** One tick ago, for drawing between ticks. */
    previousX: float(),
    previousY: float(),
    previousZ: float(),
    velocityX: float(),
    velocityY: float(),
    velocityZ: float(),
    /** A unit vector on the floor plan. */
    facingX: float(),
    facingZ: float(1),
    radius: float(),
    bornTick: int(),
  },
  Enemy: {
    kind: indexInto('bestiary'),
    health: double(),
    maxHealth: double(),
    /** On the damage that it deals. */
    strength: float(1),
    /** Its own walking speed, in u/s. */
    speed: float(),
    gait: byte(Gait.emerging),
    /** When it started to come out of the floor. */
    emergeTick: int(),
    lastHitTick: int(-1000),
    /** How long the crowd has stood in its way. */
    blockedTicks: int(),
    /** The player whom it is after. */
    target: byte(),
    /** How it closes in: the share of its target's way ahead that it allows for, and how far to the left it swings. */
    lead: float(),
    flank: float(),
    /** Above 0 it builds a tower, whose row of the crowd's targets this is. */
    towerRow: byte(),
    /** Until this tick weapons pass it by: it carries a surfer, builds a tower or has just been toppled. */
    sparedUntilTick: int(),
    /** The player whose avalanche it falls in, or -1. */
    tumblesFor: int(-1),
    /** While `steerTicks` lasts it wants this velocity, instead of heading for its target. See rules/steering.ts. */
    steerRank: byte(),
    steerX: float(),
    steerZ: float(),
    steerTicks: int(),
    /** Each ailment is over at its tick. */
    burnUntilTick: int(),
    burnPerSecond: float(),
    burnOwner: byte(),
    burnBilled: optionalIndexInto('arms'),
    slowUntilTick: int(),
    slowShare: float(),
    stunUntilTick: int(-1000),
    shedCount: int(),
    /** Of the enemy that carries it, the mark that it is thrown at or the fall that it bears, or 0. See rules/loads.ts. */
    holderSerial: int(),
    shieldedUntilTick: int(),
  },
  /** Specialists, elites and Headliners. */
  Brain: {
    state: byte(BrainState.idle),
    stateTicks: int(),
    attackPhase: byte(AttackPhase.none),
    /** Ticks spent in the attack phase, and how many it lasts. */
    phaseTicks: int(),
    phaseLengthTicks: int(),
    /** Into the definition's phases, and into that phase's attacks. */
    phaseIndex: int(),
    attackIndex: int(),
    seesPlayer: byte(),
    /** How long it will still hunt the place where it last saw the Performer. */
    memoryTicks: int(),
    goalX: float(),
    goalZ: float(),
    postX: float(),
    postZ: float(),
    patrolRadius: float(),
    isGuard: byte(),
    fleeCooldownTicks: int(),
    /** How many of its phases have begun. */
    phasesBegun: int(),
    /** Stolen Tickets, and whose they were. */
    loot: int(),
    lootOwner: byte(),
    affixes: optionalIndexInto('affixes', MAX_AFFIXES),
  },
  /** A shot keeps the stats that it left with. */
  Projectile: {
    owner: byte(),
    weapon: indexInto('arms'),
    /** These two are explained in `Hit`. */
    billed: indexInto('arms'),
    depth: byte(),
    /** The weapon's level, for its look. */
    level: int(1),
    damage: double(),
    critChance: double(),
    critMultiplier: double(1),
    sizeMultiplier: double(1),
    durationMultiplier: double(1),
    knockbackMultiplier: double(1),
    reachMultiplier: double(1),
    chains: int(),
    /** In u/s each second; 0 for a straight shot. */
    gravity: float(),
    /** In u/s, for one that steers itself. */
    speed: float(),
    piercesLeft: int(),
    bouncesLeft: int(),
    ticksLeft: int(),
    /** Granted afresh after each ricochet. */
    lifeTicks: int(),
    hitCount: int(),
    hitSerials: int(0, HIT_MEMORY),
    /** In radians: from the aim to its own facing; an orbiter's heading from the Performer. */
    turn: float(),
    /** A boomerang's rise for each u out; an orbiter's turn in a tick. */
    slope: float(),
    /** How far it flies, circles, lures or pulls; a piece's height in a stack. A swing's reach is its Body's radius. */
    reach: float(),
    /** A wall or a swing's box in u; a swing's arc in radians. */
    width: float(),
    /** A swing waits, then hurts; a decoy trots and a stack rises for its windup. A fan is active while it brawls. */
    windupTicks: int(),
    activeTicks: int(),
    /** Where a boomerang was thrown from; a stack's foot; the end of a wire that is not its post. */
    originX: float(),
    originY: float(),
    originZ: float(),
    /** The enemy that it carries, while that one has this serial. */
    captive: int(),
    captiveSerial: int(),
  },
  /** An enemy attack's hitbox. What is drawn on the floor is this and nothing else. It points along the Body's facing. */
  Mark: {
    attacker: indexInto('bestiary'),
    ownerEntity: int(),
    ownerSerial: int(),
    /** The player at whom it was aimed. */
    target: byte(),
    source: byte(MarkSource.attack),
    /** Whose habit or farewell it is, if not the attacker's own. */
    affix: optionalIndexInto('affixes'),
    /** When the first beat of its blow was marked, and which beat it belongs to. */
    beganTick: int(),
    beat: int(),
    /** One mark of each beat brings on the next, from this place and along this unit vector. */
    isLead: byte(),
    originX: float(),
    originZ: float(),
    aimX: float(),
    aimZ: float(1),
    phaseIndex: int(),
    attackIndex: int(),
    shape: byte(MarkShape.circle),
    /** A circle's or cone's radius; a lane's length. */
    reach: float(),
    /** A lane's whole width in u; a cone's whole opening in radians. */
    width: float(),
    holeRadius: float(),
    /** It hurts up to this far above the floor. */
    height: float(),
    /** If it travels, only a band of this thickness hurts. */
    travel: byte(MarkTravel.none),
    thickness: float(),
    /** It fills for this long after the Body's bornTick, then hurts for `activeTicks`. */
    windupTicks: int(),
    activeTicks: int(),
    damage: float(),
    /** A bit for each player, the first player's lowest. */
    hasHit: byte(),
  },
  Pickup: {
    kind: byte(PickupKind.gem),
    /** XP or Tickets. */
    value: double(),
    motion: byte(PickupMotion.tossed),
    /** The only player who may gather it, or -1. */
    owner: int(-1),
    /** The player who pulls it. */
    puller: byte(),
    /** Toward the puller, in u/s; negative during the wind-back. */
    pullSpeed: float(),
  },
  /** A chest, deposit, snack or the Stage Door. A spent one stays, open and empty, until the Act ends. */
  Interactable: {
    reward: indexInto('rewards'),
    /** Seeds its own rolls, so that nothing else in the run can change them. */
    seed: int(),
    isFree: byte(),
    /** The only player who may use it, or -1. */
    owner: int(-1),
    /** These two have a value for each player. See rules/claims.ts. */
    instalmentsPaid: int(0, MAX_PLAYERS),
    usedTicks: int(-1, MAX_PLAYERS),
    /** -1 while anybody can still use it. */
    spentTick: int(-1),
  },
} as const;

export type ComponentName = keyof typeof COMPONENT_SPECS;
export type Components = { readonly [Name in ComponentName]: Component<(typeof COMPONENT_SPECS)[Name]> };

/** No entity; bitecs counts ids from 1. */
export const NO_ENTITY = 0;
