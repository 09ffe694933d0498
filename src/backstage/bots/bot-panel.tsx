import type { VNode } from 'preact';
import { BOT_NAMES } from '../../bots/create-bot';
import { performersInBillingOrder } from '../../content/billing';
import type { Content } from '../../content/catalog';
import { countOf } from '../../text/format';
import { useStore } from '../../ui/use-store';
import { useCheckResult, useValidContent } from '../shell/context';
import { toLabel } from '../text';
import { Button } from '../widgets/button';
import { Dropdown } from '../widgets/dropdown';
import { botMatch, type MatchState } from './bot-match';
import './bots.css';
import { completeOptions, EACH_PERFORMER, findChallenge, listOwn, type MatchOptions, SOLD_OUT } from './match-plan';
import { MatchResults } from './match-results';

const SEED_COUNTS = [1, 4, 8, 16, 32];
const MINUTES = [1, 3, 8, 16, 40];

const toOption = ({ id, name }: { id: string; name: string }): readonly [string, string] => [id, name];

function listPerformerOptions(content: Content): (readonly [string, string])[] {
  return [[EACH_PERFORMER, 'Each in turn'], ...performersInBillingOrder(content).map(toOption)];
}

function listShowOptions(before: Content, after: Content): (readonly [MatchOptions['show'], string])[] {
  const own = listOwn(before.challenges, after.challenges.list);
  const tiers = after.config.run.tiers.slice(0, before.config.run.tiers.length);
  return [
    ...own.map(toOption),
    ...tiers.map((id, index) => [index + 1, `The full show: ${after.tiers.get(id).name}`] as const),
    [SOLD_OUT, after.config['sold-out'].name],
    ...after.challenges.list.filter((challenge) => !own.includes(challenge)).map(toOption),
  ];
}

function describeSides(before: Content, after: Content, { show }: MatchOptions): string {
  const challenge = findChallenge(after, show);
  if (!challenge || before.challenges.has(challenge.id)) return 'The same seeds, without your edits and with them.';
  return `${challenge.name}, beside as much of the shipped game, at the same length and tier.`;
}

function statusOf({ played, pairs, isPlaying, error }: MatchState, after: Content | undefined): string | undefined {
  if (error) return `The runs stopped: ${error}`;
  if (isPlaying) return `Playing: ${pairs.length} of ${played!.pairCount} done. You can go on working meanwhile.`;
  if (!after) return 'Mend the errors first.';
  if (!played || pairs.length === 0) return undefined;
  if (played.after !== after) return 'These runs are from before your latest edit.';
  if (played.before === after) return 'Nothing is edited, so both sides are alike.';
  return `Done. ${describeSides(played.before, after, played.options)}`;
}

/** `before` is the content without any edit. */
export function BotPanel({ before }: { before: Content | undefined }): VNode | null {
  const state = useStore(botMatch.store, (whole) => whole);
  const { content: latest } = useCheckResult();
  const valid = useValidContent();
  const { chosen, pairs, played, isPlaying } = state;
  if (!before) return null;
  const after = valid ?? before;
  const options = completeOptions(before, after, chosen);
  const set = (changed: Partial<MatchOptions>): void => botMatch.store.setState({ chosen: { ...chosen, ...changed } });
  const isCast = findChallenge(after, options.show)?.performer !== undefined;
  const isOwnPerformer = options.performer !== EACH_PERFORMER && !before.performers.has(options.performer);
  return (
    <section class="bs-stack bs-match" aria-label="Bot runs">
      <div class="bs-match-options">
        <Dropdown
          label="Show"
          value={options.show}
          options={listShowOptions(before, after)}
          choose={(show) => set({ show })}
        />
        <Dropdown
          label="Performer"
          value={options.performer}
          options={listPerformerOptions(after).filter(([id]) => !isCast || id === options.performer)}
          choose={(performer) => set({ performer })}
        />
        {isOwnPerformer && (
          <Dropdown
            label="Compared with"
            value={options.rival}
            options={listPerformerOptions(before)}
            choose={(rival) => set({ rival })}
          />
        )}
        <Dropdown
          label="Bot"
          value={options.bot}
          options={BOT_NAMES.map((name) => [name, toLabel(name)])}
          choose={(bot) => set({ bot })}
        />
        <Dropdown
          label="Seeds"
          value={options.seeds}
          options={SEED_COUNTS.map((count) => [count, String(count)])}
          choose={(seeds) => set({ seeds })}
        />
        <Dropdown
          label="For up to"
          value={options.minutes}
          options={MINUTES.map((count) => [count, countOf(count, 'minute')])}
          choose={(minutes) => set({ minutes })}
        />
        <Button
          look={isPlaying ? 'plain' : 'primary'}
          label={isPlaying ? 'Stop' : 'Play bot runs'}
          isDisabled={!isPlaying && !latest}
          onPress={() => (isPlaying ? botMatch.stop() : void botMatch.play(before, after, options))}
        />
      </div>
      <p class="bs-faint" role="status">
        {statusOf(state, latest) ?? describeSides(before, after, options)}
      </p>
      {isPlaying && <progress aria-label="Seeds played" max={played!.pairCount} value={pairs.length || undefined} />}
      {played && pairs.length > 0 && <MatchResults pairs={pairs} played={played} />}
    </section>
  );
}
