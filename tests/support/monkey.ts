import { createRandom, nextBetween, nextChance, nextWhole, pickOne } from '../../src/core/random';
import { createCommand, setAim, setMove, VERBS } from '../../src/sim/command';

/** Seeded nonsense at the controls, held for about half a second at a time. It never looks at the world. */
export function createMonkey(seed, cheats = []) {
  const random = createRandom(seed, 'monkey');
  const held = createCommand();
  return () => {
    if (nextChance(random, 1 / 30)) {
      setMove(held, nextBetween(random, -1.5, 1.5), nextBetween(random, -1.5, 1.5));
      setAim(held, nextBetween(random, -9, 9));
      held.jumpHeld = nextChance(random, 0.5);
      held.slideHeld = nextChance(random, 0.3);
      held.interactHeld = nextChance(random, 0.7);
    }
    return {
      ...held,
      jumpPressed: nextChance(random, 0.03),
      choice: nextWhole(random, -1, 3),
      verb: nextChance(random, 0.3) ? pickOne(random, VERBS) : 'pick',
      cheats: cheats.length > 0 && nextChance(random, 0.03) ? [pickOne(random, cheats)] : [],
    };
  };
}
