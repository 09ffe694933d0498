import type { Content } from '../../content/catalog';
import { actScenarios } from './acts';
import { buildScenarios } from './builds';
import { careerScenarios } from './career';
import { castScenarios } from './cast';
import { crowdScenarios } from './crowd';
import { Director } from './director';
import { effectScenarios } from './effects';
import { foeScenarios } from './foes';
import { fullHouseScenarios } from './full-house';
import { interfaceScenarios } from './interface';
import { placeScenarios } from './places';
import { rewardScenarios } from './rewards';
import type { Scenario, Theatre } from './scenario';
import { sceneryScenarios } from './scenery';
import { screenScenarios } from './screens';
import { tierScenarios } from './tiers';
import { trickScenarios } from './tricks';
import { weaponScenarios } from './weapons';

/** A new file of scenarios is one line here. */
const GROUPS: readonly ((content: Content) => Scenario[])[] = [
  screenScenarios,
  interfaceScenarios,
  careerScenarios,
  castScenarios,
  rewardScenarios,
  placeScenarios,
  weaponScenarios,
  buildScenarios,
  effectScenarios,
  foeScenarios,
  trickScenarios,
  tierScenarios,
  crowdScenarios,
  actScenarios,
  sceneryScenarios,
  fullHouseScenarios,
];

export function listScenarios(content: Content): Scenario[] {
  return GROUPS.flatMap((group) => group(content));
}

export function stageScenario(scenario: Scenario, theatre: Theatre): Promise<void> {
  return scenario.stage(new Director(theatre));
}
