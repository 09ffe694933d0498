import { chooseCard } from '../../bots/plan-sense';
import type { SettingsStore } from '../../settings/settings-store';
import { NO_CHOICE } from '../../sim/command';
import { toastOfCard, toastOfItem, withToast } from '../../ui/readers/toast-reader';
import type { UiStore } from '../../ui/store';
import type { CommandSource } from '../flow/command-source';

/** While the setting is on, the expert bot's judgement answers a player's level-ups and chests, and a toast tells of it. */
export function withAutoPick(
  human: CommandSource,
  settings: Pick<SettingsStore, 'getState'>,
  store: UiStore,
): CommandSource {
  return {
    makesOwnChoices: human.makesOwnChoices,
    get picksCards() {
      return settings.getState().autoPick;
    },
    decide(run, command) {
      const { state, player } = run;
      const isAsked = state.phase === 'level-up' || state.phase === 'reward';
      command.choice = NO_CHOICE;
      if (!isAsked) return human.decide(run, command);
      const { offer, revealedItem } = player.progress;
      if (revealedItem === null) chooseCard(run, command, false);
      else command.choice = 0;
      // Rerolls are the player's to spend.
      command.verb = 'pick';
      const toast = revealedItem === null ? toastOfCard(run, offer[command.choice]) : toastOfItem(run, revealedItem);
      store.setState(({ toasts }) => ({ toasts: withToast(toasts, toast) }));
    },
  };
}
