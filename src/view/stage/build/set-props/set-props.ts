import type { SetPropKind } from '../../../../content/set-props';
import type { PropBuilder } from '../build-context';
import {
  booth,
  carousel,
  dressingTent,
  highStriker,
  lampPost,
  mannequin,
  mirror,
  shotPile,
  target,
  trunks,
} from './fairground';
import { cageBar, circusHoop, elephant, gatepost, hayRick, horse, lion } from './menagerie';
import { barbell, bigDrum, flag, floodlight, pillar, ringPost, seat, trophy, tuba, wireMast } from './ringside';

export const SET_PROP_BUILDERS: Record<SetPropKind, PropBuilder> = {
  'cage-bar': cageBar,
  lion,
  'circus-hoop': circusHoop,
  elephant,
  'hay-rick': hayRick,
  seat,
  floodlight,
  flag,
  trophy,
  tuba,
  'big-drum': bigDrum,
  barbell,
  pillar,
  'ring-post': ringPost,
  gatepost,
  'lamp-post': lampPost,
  booth,
  'high-striker': highStriker,
  carousel,
  horse,
  mirror,
  'wire-mast': wireMast,
  'shot-pile': shotPile,
  target,
  'dressing-tent': dressingTent,
  trunks,
  mannequin,
};
