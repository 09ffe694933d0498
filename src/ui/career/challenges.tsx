import type { VNode } from 'preact';
import { listBillChoices } from '../../content/bill-choices';
import { challengesInBillingOrder, performersInBillingOrder } from '../../content/billing';
import type { Content } from '../../content/catalog';
import { MEASURES } from '../../content/measures';
import type { Challenge } from '../../content/schemas/challenge';
import { hasMetChallenge } from '../../save/career/challenges';
import { areSamePacks, careerUnder, listRulePacksOfRun } from '../../save/career/pack-careers';
import type { RunEntry } from '../../save/career/progress';
import { RuleTerms } from '../bill/bill';
import { useServices, useUi } from '../context';
import { formatActNumber, formatClock, formatCount, formatScore } from '../format';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { SectionHeading } from '../pieces/panel';
import { ValueList } from '../pieces/value-list';
import type { LabelledValue } from '../view-data';
import { UnlockerCard } from './feat-card';
import { Ledger, type LedgerRow } from './ledger';
import { TabbedScreen } from './tabbed-screen';
import { useLocks, useSave } from './use-save';

function listHouseRules({ houseRules, acts }: Challenge): string[] {
  return [...new Set([...houseRules, ...acts.flatMap(({ houseRule }) => houseRule ?? [])])];
}

/** The game's own challenges say these in their blurbs. An author's may not. */
function listConditions({ packs }: Content, { id, goal }: Challenge): LabelledValue[] {
  if (!packs.list.some(({ added }) => added.includes(`challenges/${id}`))) return [];
  return goal.provided.map(({ measure, atLeast, atMost }) => {
    const format = MEASURES[measure].isClock ? formatClock : formatCount;
    const limits = [
      atLeast !== undefined && `at least ${format(atLeast)}`,
      atMost !== undefined && `at most ${format(atMost)}`,
    ];
    const { help } = MEASURES[measure];
    return { label: help.charAt(0).toUpperCase() + help.slice(1, -1), value: limits.filter(Boolean).join(', ') };
  });
}

function listFigures({ performers }: Content, { performer }: Challenge, tries: readonly RunEntry[]): LabelledValue[] {
  const scores = tries.filter(({ isChallengeMet }) => isChallengeMet).map(({ boxOffice = 0 }) => boxOffice);
  return [
    ...(performer ? [{ label: 'Performer', value: performers.get(performer).name }] : []),
    ...(tries.length > 0 ? [{ label: 'Tries', value: String(tries.length) }] : []),
    ...(scores.length > 0 ? [{ label: 'Best Box Office', value: formatScore(Math.max(...scores)) }] : []),
  ];
}

/** Where each Act is played, and against whom. */
function listRunningOrder(content: Content, show: Challenge): LabelledValue[] {
  return listBillChoices(content, show).map(({ venues, headliners }, index) => {
    const venue = venues.length === 1 ? content.venues.get(venues[0]).name : 'On tour';
    const headliner = headliners.length === 1 ? `, with ${content.headliners.get(headliners[0]).name}` : '';
    return { label: formatActNumber(index), value: venue + headliner };
  });
}

interface ChallengesScreenProps {
  close: () => void;
  listing?: Challenge['listedUnder'];
}

export function ShowsScreen({ close }: { close: () => void }): VNode {
  return <ChallengesScreen close={close} listing="shows" />;
}

export function ChallengesScreen({ close, listing = 'challenges' }: ChallengesScreenProps): VNode {
  const areShows = listing === 'shows';
  const doneWord = areShows ? 'Won' : 'Met';
  const { content, actions, rulePacks } = useServices();
  const lockOf = useLocks();
  const progress = useSave((state) => state.progress);
  const troupe = performersInBillingOrder(content).filter(({ id }) => !lockOf('performers', id));
  const selected = useUi((state) => state.selectedPerformer);
  const place = Math.max(
    0,
    troupe.findIndex(({ id }) => id === selected),
  );
  const performer = troupe.at(place) ?? content.performers.get(selected);

  const rows = challengesInBillingOrder(content, listing).map((challenge): LedgerRow => {
    const { id, name, icon, blurb } = challenge;
    const lock = lockOf('challenges', id);
    const packs = listRulePacksOfRun(content, { challenge: id }, rulePacks);
    const isMet = hasMetChallenge(careerUnder(progress, packs), id);
    const tries = progress.history.filter(
      (entry) => entry.setup.challenge === id && !entry.wasCheated && areSamePacks(entry.rulePacks, packs),
    );
    return {
      id,
      name,
      icon,
      note: isMet ? doneWord : lock ? 'Locked' : '',
      noteIcon: isMet ? ICONS.laurels : lock && ICONS.locked,
      standing: isMet ? 'done' : lock ? 'out-of-reach' : 'open',
      details: (
        <>
          <b>{blurb}</b>
          {!lock && listHouseRules(challenge).map((rule) => <RuleTerms key={rule} id={rule} />)}
          <ValueList
            values={[
              ...(areShows ? listRunningOrder(content, challenge) : []),
              ...listConditions(content, challenge),
              ...listFigures(content, challenge, tries),
            ]}
          />
          {lock && <SectionHeading>To unlock</SectionHeading>}
          {lock && <UnlockerCard unlocker={lock} />}
        </>
      ),
      buttons: !lock && (
        <>
          <Button look="primary" icon={ICONS.play} onPress={() => actions.startChallenge(id, performer.id)}>
            Start
          </Button>
          {!challenge.performer && troupe.length > 1 && (
            <Button
              icon={performer.icon}
              label={`Performer: ${performer.name}. Press for the next.`}
              onPress={() => actions.previewPerformer(troupe[(place + 1) % troupe.length].id)}
            >
              As {performer.name}
            </Button>
          )}
        </>
      ),
    };
  });
  const met = rows.filter(({ standing }) => standing === 'done').length;
  const footnote = `${met} of ${rows.length} ${doneWord.toLowerCase()}. Each is the same for everybody: the full pool, and no caravan.`;
  const title = areShows ? 'Guest shows' : 'Challenges';
  const page = { title, icon: ICONS.challenge, footnote, body: <Ledger rows={rows} /> };
  return <TabbedScreen title={title} pages={[page]} close={close} />;
}
