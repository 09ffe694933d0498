// Weapons and strikes made for a test, so that tuning the shipped ones breaks nothing.
import { orderStrike } from '../../src/sim/rules/strike-orders';
import { rulebookWith } from './rulebook';

export const DAMAGE = { type: 'damage' };

const arm = (id, { rule = 'nearest', range = 10, ...fields }) => ({
  id,
  name: id,
  blurb: id,
  icon: 'cannon',
  damage: 100,
  count: 1,
  targeting: { rule, range },
  effects: [DAMAGE],
  supports: [],
  look: 'cannon',
  ...fields,
});

/** Each is given by id, as the fields in which it differs from 100 damage to the nearest enemy once a second. */
export function contentWithArms(weapons, strikes = {}) {
  const filesOf = (folder, arms, more) =>
    Object.entries(arms).map(([id, fields]) => [
      `${folder}/${id}.json`,
      JSON.stringify(arm(id, { ...more, ...fields })),
    ]);
  return rulebookWith(
    Object.fromEntries([...filesOf('weapons', weapons, { intervalSeconds: 1 }), ...filesOf('strikes', strikes, {})]),
  );
}

export const DELIVERIES = {
  shot: { type: 'shot', speed: 30, radius: 0.25, lifeSeconds: 1, spreadDegrees: 10 },
  lob: { type: 'lob', speed: 22, radius: 0.4, gravity: 42, scatter: 3 },
  beam: { type: 'beam' },
  orbit: { type: 'orbit', radius: 0.85, turnsPerSecond: 1, auraShare: 0 },
  swing: {
    type: 'swing',
    hitbox: { shape: 'box', width: 3 },
    height: 2.8,
    windupSeconds: 0.3,
    activeSeconds: 0.2,
    recoverySeconds: 0.4,
    spreadDegrees: 0,
  },
  boomerang: { type: 'boomerang', speed: 20, radius: 0.6, spreadDegrees: 30 },
  stampede: { type: 'stampede', speed: 20, radius: 0.7, lifeSeconds: 1.2, runUp: 6 },
  decoy: { type: 'decoy', distance: 5, speed: 20, seconds: 0.9, lureRadius: 6, radius: 2, spreadDegrees: 70 },
  patch: { type: 'patch', radius: 1.5, seconds: 2, pulseSeconds: 0.5 },
  burst: { type: 'burst', radius: 1.5 },
  wall: {
    type: 'wall',
    distance: 5,
    width: 6,
    height: 2.4,
    speed: 0,
    seconds: 0.9,
    pulseSeconds: 0.3,
    heaviestMass: 5,
    spreadDegrees: 70,
  },
  vortex: {
    type: 'vortex',
    distance: 5,
    speed: 20,
    seconds: 0.9,
    pullRadius: 1,
    pullSpeed: 1,
    radius: 1.6,
    pulseSeconds: 0.3,
    spreadDegrees: 90,
  },
  stack: {
    type: 'stack',
    distance: 1.5,
    pieces: 4,
    gatherRadius: 1,
    riseSeconds: 0.4,
    fallSeconds: 0.5,
    radius: 1.5,
    spreadDegrees: 40,
  },
  catapult: { type: 'catapult', triggerRadius: 1, waitSeconds: 0.4, loads: 2, flightSeconds: 0.6, radius: 1.5 },
  wire: { type: 'wire', radius: 0.4, seconds: 0.9, pulseSeconds: 0.2, spreadDegrees: 50 },
  wave: { type: 'wave', innerRadius: 3, seconds: 0.9 },
  recruit: {
    type: 'recruit',
    most: 1,
    seconds: 5,
    wearSeconds: 0,
    speed: 12,
    leash: 12,
    radius: 0.8,
    pulseSeconds: 0.3,
  },
};

export const order = (world, strike, fields = {}) => orderStrike(world, world.players[0], strike, fields);
