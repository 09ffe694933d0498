// All that a brain's states can know and do. The simulation provides one; tests provide a fake.
import type { Attack } from '../../content/schemas/attack';
import type { BrainDefinition, BrainPhase } from '../../content/schemas/brain';
import type { CombatTuning } from '../../content/schemas/config/combat';
import type { Components } from '../ecs/components';

export interface Senses {
  seesPlayer: boolean;
  /** It sees the Performer, remembers where they were, or has just been hit. */
  isAlert: boolean;
  /** Over the floor plan, in u. */
  playerDistance: number;
  /** No ledge lies between its feet and the Performer's. */
  isLevelWithPlayer: boolean;
  healthShare: number;
  isAtGoal: boolean;
  hasLoot: boolean;
  /** So many marks are aimed at the Performer that one more could not be read. */
  mustWait: boolean;
}

export interface Actions {
  stand(): void;
  choosePatrolGoal(): void;
  strollToGoal(): void;
  /** A climber goes to where it last saw the Performer; any other follows their trail over the ramps. */
  pursue(): void;
  runAway(): void;
  /** Faces the Performer and marks the floor. */
  beginAttack(attack: Attack): void;
  dash(attack: Attack): void;
  heal(share: number): void;
  /** Leaves the stage with what it has stolen. */
  getAway(): void;
  beginPhase(phase: BrainPhase): void;
}

export interface BrainContext {
  definition: BrainDefinition;
  tuning: CombatTuning;
  /** Its own working memory is `memory.<field>[entity]`. */
  memory: Components['Brain'];
  entity: number;
  senses: Senses;
  actions: Actions;
}
