import { useRef } from 'preact/hooks';
import type { Content } from '../../../content/catalog';
import type { Edition } from '../../editing/checker';
import { withThingInGame } from '../../editing/operations';
import { describeThing, type Thing, type Values } from '../../editing/things';
import { useAnswer } from '../../pieces/use-answer';
import { useBackstage, useEdition } from '../../shell/context';
import { isKind } from '../kind-groups';
import { withStandIn } from './stand-ins';

/** A thing, with content that has it and has no errors. */
export interface Shown {
  thing: Thing;
  edition: Edition;
  content: Content;
}

/** A draft is previewed as if it were available. While there are errors, `shown` stays at the last sound state. */
export function useShown(path: string): { shown: Shown | undefined; latest: Edition | undefined } {
  const { checker } = useBackstage();
  const edition = useEdition();
  const lastSound = useRef<Shown>(undefined);
  const { value: latest } = useAnswer(
    async (outdated) => {
      if (!edition.values.has(path)) return edition;
      const thing = describeThing(path, edition.values.get(path));
      const check = async (values: Values): Promise<Edition> =>
        values === edition.values ? edition : checker.check(values);
      const inGame = withThingInGame(edition.values, thing);
      const placed = await check(withStandIn(inGame, thing));
      // A stand-in that does not fit is no mistake of the author's.
      const staged = placed.content ? placed : await check(inGame);
      const { content } = staged;
      const isThere = content && (!isKind(thing.kind) || content[thing.kind].has(thing.id));
      if (isThere && !outdated.aborted) lastSound.current = { thing, edition: staged, content };
      return staged;
    },
    [edition, path],
  );
  return { shown: lastSound.current, latest };
}
