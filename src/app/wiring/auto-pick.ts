import { chooseCard } from '../../bots/plan-sense';
import type { SettingsStore } from '../../settings/settings-store';
import { NO_CHOICE } from '../../sim/command';
import { type Card, isTroupe, waitingOf } from '../../sim/read';
import { toastOfCard, toastOfItem, withToast } from '../../ui/readers/toast-reader';
import type { UiStore } from '../../ui/store';
import type { CommandSource } from '../flow/command-source';

/** While the setting is on, the expert bot's judgement answers a player's level-ups and chests, and a toast tells of it. */
export function withAutoPick(
  human: CommandSource,
  settings: Pick<SettingsStore, 'getState'>,
  store: UiStore,
): CommandSource {
  let last: { offer: readonly Card[]; choice: number } | undefined;
  return {
    makesOwnChoices: human.makesOwnChoices,
    get picksCards() {
      return settings.getState().autoPick;
    },
    decide(run, command) {
      const { player } = run;
      const question = waitingOf(run, player);
      const isOnTheRun = isTroupe(run);
      const isAsked =
        (question === 'level-up' || question === 'reward') && (!isOnTheRun || settings.getState().autoPick);
      command.choice = NO_CHOICE;
      if (!isAsked || isOnTheRun) human.decide(run, command);
      if (!isAsked) return;
      const { offer, revealedItem } = player.progress;
      // On the run a pick takes some ticks to arrive, and is sent until it has.
      const isRepeat = isOnTheRun && last?.offer === offer;
      if (isRepeat) command.choice = last!.choice;
      else if (revealedItem === null) chooseCard(run, command, false);
      else command.choice = 0;
      // Rerolls are the player's to spend.
      command.verb = 'pick';
      last = { offer, choice: command.choice };
      if (isRepeat) return;
      const toast = revealedItem === null ? toastOfCard(run, offer[command.choice]) : toastOfItem(run, revealedItem);
      store.setState(({ toasts }) => ({ toasts: withToast(toasts, toast) }));
    },
  };
}
