import { useRef } from 'preact/hooks';
import type { Content } from '../../../content/catalog';
import type { CheckResult } from '../../editing/checker';
import { withThingInGame } from '../../editing/operations';
import { describeThing, type FileValues, type Thing } from '../../editing/things';
import { useBackstage, useCheckResult } from '../../shell/context';
import { useAsync } from '../../widgets/hooks';
import { isKind } from '../kind-groups';
import { withPlaceholder } from './placeholders';

/** A thing, with content that has it and has no errors. */
export interface Previewed {
  thing: Thing;
  checked: CheckResult;
  content: Content;
}

/** A draft is previewed as if it were available. While there are errors, `previewed` keeps its last valid value. */
export function usePreviewed(path: string): { previewed: Previewed | undefined; latest: CheckResult | undefined } {
  const { checker } = useBackstage();
  const checked = useCheckResult();
  const lastValid = useRef<Previewed>(undefined);
  const { value: latest } = useAsync(
    async (outdated) => {
      if (!checked.values.has(path)) return checked;
      const thing = describeThing(path, checked.values.get(path));
      const check = async (values: FileValues): Promise<CheckResult> =>
        values === checked.values ? checked : checker.check(values);
      const inGame = withThingInGame(checked.values, thing);
      const placed = await check(withPlaceholder(inGame, thing));
      // An error that the placeholder causes is not the author's, so try without it.
      const staged = placed.content ? placed : await check(inGame);
      const { content } = staged;
      const isThere = content && (!isKind(thing.kind) || content[thing.kind].has(thing.id));
      if (isThere && !outdated.aborted) lastValid.current = { thing, checked: staged, content };
      return staged;
    },
    [checked, path],
  );
  return { previewed: lastValid.current, latest };
}
