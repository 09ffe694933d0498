// The flags that choose what a run plays, for every command that plays one.
import type { Command } from 'commander';
import { Option } from 'commander';
import { RUN_MODES } from '../../src/content/vocabulary';
import { hashData } from '../../src/core/hash';
import type { TypedBills } from '../../src/sim/run-terms';
import type { RunSetup } from '../../src/sim/state/run';

export interface ShowOptions extends TypedBills, Pick<RunSetup, 'mode' | 'challenge'> {
  usualBills?: true;
  wagons?: string;
}

export const SHOW_FLAGS = ['mode', 'venue', 'headliner', 'houseRule', 'usualBills', 'wagons', 'challenge'] as const;

export function addShowOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--mode <mode>', 'the full show (default), the short one, or one arena without end').choices(
        RUN_MODES,
      ),
    )
    .option('--venue <ids>', 'for every Act, or one for each with commas between; "any" is drawn')
    .option('--headliner <ids>', 'for the Act that can bill them, or one for each')
    .option('--house-rule <ids>', 'for every Act, or one for each; "none" for none')
    .option('--usual-bills', 'draw nothing: the usual venue, Headliner, Showtimes and elites, and no house rule')
    .option('--wagons <ids>', 'those of the caravan that come along, with commas between')
    .option('--challenge <id>', 'an authored show, on its own terms');
}

/** What tells this show from the drawn, full one, as words for a name. */
export function listShowTerms({ mode = 'show', challenge, bills, hasUsualBills, wagons }: RunSetup): string[] {
  if (challenge) return [challenge];
  return [
    ...(mode === 'show' ? [] : [mode]),
    ...(hasUsualBills ? ['usual'] : []),
    ...[bills, wagons].flatMap((list) => (list ? hashData(list) : [])),
  ];
}
