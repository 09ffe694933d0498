import type { Content } from '../../content/catalog';
import { actScenarios } from './acts';
import { benchmarkScenarios } from './benchmark';
import { buildScenarios } from './builds';
import { careerScenarios } from './career';
import { crowdScenarios } from './crowd';
import { effectScenarios } from './effects';
import { enemyScenarios } from './enemies';
import { interfaceScenarios } from './interface';
import { momentScenarios } from './moments';
import { placeScenarios } from './places';
import { portraitScenarios } from './portraits';
import { rewardScenarios } from './rewards';
import type { GameParts, Scenario } from './scenario';
import { ScenarioDriver } from './scenario-driver';
import { sceneryScenarios } from './scenery';
import { screenScenarios } from './screens';
import { tierScenarios } from './tiers';
import { tourScenarios } from './tour';
import { trickScenarios } from './tricks';
import { troupeScenarios } from './troupe';
import { venueScenarios } from './venues';
import { weaponScenarios } from './weapons';

/** A new file of scenarios is one line here. */
const GROUPS: readonly ((content: Content) => Scenario[])[] = [
  screenScenarios,
  interfaceScenarios,
  careerScenarios,
  portraitScenarios,
  rewardScenarios,
  placeScenarios,
  weaponScenarios,
  buildScenarios,
  effectScenarios,
  enemyScenarios,
  trickScenarios,
  momentScenarios,
  tierScenarios,
  tourScenarios,
  troupeScenarios,
  crowdScenarios,
  actScenarios,
  sceneryScenarios,
  venueScenarios,
  benchmarkScenarios,
];

export function listScenarios(content: Content): Scenario[] {
  return GROUPS.flatMap((group) => group(content));
}

export function stageScenario(scenario: Scenario, parts: GameParts): Promise<void> {
  return scenario.stage(new ScenarioDriver(parts));
}
