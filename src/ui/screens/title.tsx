import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dailySetup } from '../../save/career/daily';
import { areSamePacks } from '../../save/career/pack-careers';
import { ResumeQuestion } from '../career/resume-question';
import { describeStage, describeUnfinished, nameOf } from '../career/run-text';
import { downloadSave, ERASABLE_WARNING } from '../career/save-export';
import { useCareer, useSave } from '../career/use-save';
import { useServices, useUi } from '../context';
import { formatClock } from '../format';
import { ICONS } from '../icons';
import { installOffer } from '../install-offer';
import { usePackLink } from '../packs/use-pack-link';
import { Button } from '../pieces/button';
import { Drapes } from '../pieces/drapes';
import { Ribbon } from '../pieces/marquee';
import { ScreenFrame } from '../pieces/screen-frame';
import type { StatusMessage } from '../status-message';
import { useStore } from '../use-store';
import { Logo } from './logo';
import { SettingsButton } from './settings-button';
import { ShowPoster } from './show-poster';
import { COLLECTION_ENTRY, SHOWS_ENTRY, TITLE_ENTRIES } from './title-entries';
import './title.css';

function TaggedButton({ tag, children }: { tag: string; children: ComponentChildren }): VNode {
  return (
    <div class="title-offer">
      {children}
      <p class="title-tag">{tag}</p>
    </div>
  );
}

function DailyButton(): VNode {
  const { actions, content, rulePacks } = useServices();
  const { seed, performer } = dailySetup(content, Date.now());
  const tries = useSave(({ progress }) => progress.history).filter(
    (entry) =>
      entry.isDaily && entry.setup.seed === seed && !entry.wasCheated && areSamePacks(entry.rulePacks, rulePacks),
  );
  const best = tries.some(({ outcome }) => outcome === 'victory')
    ? 'won'
    : formatClock(Math.max(0, ...tries.map(({ seconds }) => seconds)));
  return (
    <TaggedButton
      tag={tries.length > 0 ? `Your best today: ${best}` : `Today: ${content.performers.get(performer).name}`}
    >
      <Button icon={ICONS.daily} onPress={() => actions.startDaily()}>
        Daily seed
      </Button>
    </TaggedButton>
  );
}

function StorageWarning(): VNode {
  const { saves } = useServices();
  const [lastStatus, setStatus] = useState<StatusMessage>({ message: ERASABLE_WARNING });
  return (
    <div class="title-storage">
      <p role="status">{lastStatus.message}</p>
      <Button
        look="quiet"
        icon={ICONS.export}
        onPress={() => void downloadSave('save', saves.exportSave()).then(setStatus)}
      >
        Export a copy
      </Button>
    </div>
  );
}

export function TitleScreen(): VNode {
  const { actions, content, store } = useServices();
  const isSettingsOpen = useUi((state) => state.isSettingsOpen);
  const page = useUi((state) => state.titlePage);
  const resumeProblem = useUi((state) => state.resumeProblem);
  const latest = useSave(({ runs }) => runs.find(({ awaitsRetry }) => !awaitsRetry));
  const checkpoint = useSave(({ runs }) => runs.find(({ awaitsRetry }) => awaitsRetry));
  const mayBeErased = useUi((state) => state.mayStorageBeErased);
  const isReadable = useSave(({ storageProblem }) => storageProblem !== 'newer');
  const install = useStore(installOffer, (offer) => offer.install);
  const career = useCareer();
  const entries = TITLE_ENTRIES.filter((entry) => entry.isRelevant?.(content, career) ?? true);
  const isMainFull = latest !== undefined && checkpoint !== undefined;
  const invite = (look: 'plain' | 'quiet'): VNode => (
    <Button look={look} icon={ICONS.invite} onPress={() => actions.invite()}>
      Invite
    </Button>
  );
  const openPage = (titlePage: string | null): void => store.setState({ titlePage });
  const Page = [COLLECTION_ENTRY, SHOWS_ENTRY, ...TITLE_ENTRIES].find(({ label }) => label === page)?.Screen;
  const packOffer = usePackLink();
  return (
    <>
      <ScreenFrame
        label="Title"
        class="title"
        isCovered={isSettingsOpen || Page !== undefined || resumeProblem !== null || packOffer !== undefined}
      >
        <Drapes />
        <header class="title-sign">
          <h1>
            <Logo />
          </h1>
          <Ribbon>The audience is coming for you</Ribbon>
        </header>
        <nav class="title-menu" aria-label="Main menu">
          <div class={`title-main ${latest || checkpoint ? 'title-main-full' : ''}`}>
            <DailyButton />
            {latest && (
              <TaggedButton tag={describeUnfinished(content, latest)}>
                <Button
                  look="primary"
                  icon={ICONS.play}
                  isFirstFocus
                  onPress={() => void actions.continueRun(latest.name)}
                >
                  Continue
                </Button>
              </TaggedButton>
            )}
            <Button
              look={latest ? 'plain' : 'primary'}
              icon={latest ? ICONS.masks : ICONS.play}
              isFirstFocus={!latest}
              onPress={() => actions.openSelect()}
            >
              Play
            </Button>
            {checkpoint && (
              <TaggedButton
                tag={`${nameOf(content, 'performers', checkpoint.setup.performer).name}, ${describeStage(checkpoint)}`}
              >
                <Button icon={ICONS.checkpoint} onPress={() => void actions.continueRun(checkpoint.name)}>
                  Retry
                </Button>
              </TaggedButton>
            )}
            {!isMainFull && invite('plain')}
            <Button icon={COLLECTION_ENTRY.icon} onPress={() => openPage(COLLECTION_ENTRY.label)}>
              {COLLECTION_ENTRY.label}
            </Button>
          </div>
          <div class="button-row title-extras">
            <SettingsButton look="quiet" />
            {isMainFull && invite('quiet')}
            {entries.map((entry) => (
              <Button
                key={entry.label}
                look={entry.isCalling?.(content, career) ? 'plain' : 'quiet'}
                icon={entry.icon}
                onPress={() => openPage(entry.label)}
              >
                {entry.label}
              </Button>
            ))}
            {install && (
              <Button look="quiet" icon={ICONS.install} onPress={install}>
                Install
              </Button>
            )}
          </div>
          {mayBeErased && isReadable && <StorageWarning />}
        </nav>
        <ShowPoster open={() => openPage(SHOWS_ENTRY.label)} />
      </ScreenFrame>
      {resumeProblem ? (
        <ResumeQuestion resumeProblem={resumeProblem} />
      ) : (
        (packOffer ?? (Page && <Page close={() => openPage(null)} />))
      )}
    </>
  );
}
