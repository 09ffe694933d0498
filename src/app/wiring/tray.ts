import { NO_CHOICE } from '../../sim/command';
import { isTroupe } from '../../sim/read';
import type { UiStore } from '../../ui/store';
import type { CommandSource } from '../flow/command-source';

/** In a troupe, each of the player's commands carries the tray's pick, until the run has answered it. */
export function withTrayPicks(human: CommandSource, store: UiStore): CommandSource {
  return {
    makesOwnChoices: human.makesOwnChoices,
    decide(run, command) {
      human.decide(run, command);
      if (!isTroupe(run)) return;
      const pick = store.getState().trayPick;
      command.offer = run.player.troupe.offerNumber;
      command.choice = pick?.offerNumber === command.offer ? pick.choice : NO_CHOICE;
      command.verb = pick?.verb ?? 'pick';
    },
  };
}
