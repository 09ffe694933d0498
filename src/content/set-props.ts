/**
 * The props that a set piece's map may name, as the cylinders that bodies know them by, in u. A row of bars or seats
 * leaves gaps that the Performer and a spectator slip through, but not a heavy. src/view/stage/build/set-props draws them.
 */
export const SET_PROPS = {
  'cage-bar': { radius: 0.2, height: 6.5 },
  lion: { radius: 1.5, height: 4.6 },
  'circus-hoop': { radius: 0.3, height: 2.6 },
  elephant: { radius: 1.9, height: 6 },
  'hay-rick': { radius: 1.05, height: 2.2 },
  seat: { radius: 0.52, height: 1.3 },
  floodlight: { radius: 0.3, height: 7 },
  flag: { radius: 0.2, height: 7 },
  trophy: { radius: 1.05, height: 5.5 },
  tuba: { radius: 1.05, height: 4.6 },
  'big-drum': { radius: 1.05, height: 2.4 },
  barbell: { radius: 1.05, height: 1.2 },
  pillar: { radius: 0.4, height: 6.5 },
  'ring-post': { radius: 0.4, height: 5 },
  gatepost: { radius: 0.6, height: 5.5 },
  'lamp-post': { radius: 0.25, height: 6 },
  booth: { radius: 1.8, height: 4.4 },
  'high-striker': { radius: 0.9, height: 9 },
  carousel: { radius: 1.6, height: 10 },
  horse: { radius: 1.05, height: 2.2 },
  mirror: { radius: 0.95, height: 4.2 },
  'wire-mast': { radius: 0.4, height: 8 },
  'shot-pile': { radius: 1, height: 1.5 },
  target: { radius: 0.4, height: 5 },
  'dressing-tent': { radius: 1.9, height: 4.6 },
  trunks: { radius: 1.05, height: 2.1 },
  mannequin: { radius: 0.55, height: 2.7 },
} as const satisfies Record<string, { radius: number; height: number }>;

export type SetPropKind = keyof typeof SET_PROPS;
export const SET_PROP_KINDS = Object.keys(SET_PROPS) as SetPropKind[];
