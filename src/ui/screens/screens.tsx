import type { VNode } from 'preact';
import { useServices, useUi } from '../context';
import { Hud } from '../hud/hud';
import { FrameCounter } from '../hud/messages';
import { FullMap } from '../map/full-map';
import { ScreenFrame } from '../pieces/screen-frame';
import { useReplays } from '../replay/use-replays';
import { SettingsScreen } from '../settings/settings-screen';
import { EndScreen } from './end';
import { LevelUpScreen } from './level-up';
import { LoadingScreen } from './loading';
import { NoticeBoard } from './notice-board';
import { PauseScreen } from './pause';
import { PrizeChoiceScreen } from './prize-choice';
import { RevealScreen } from './reveal';
import { SelectScreen } from './select';
import { ShopScreen } from './shop';
import { TitleScreen } from './title';

export function Screens(): VNode {
  const benchmarkScreen = useUi((state) => state.benchmarkScreen);
  const replayScreen = useReplays((state) => state.screen);
  const roomScreen = useUi((state) => state.roomScreen);
  return (
    <>
      <Hud />
      <div class="menus" inert={replayScreen !== null}>
        {benchmarkScreen ?? roomScreen ?? <Menus />}
      </div>
      {replayScreen}
      <LoadingScreen />
      <NoticeBoard />
      <FrameCounter />
    </>
  );
}

function Menus(): VNode {
  const { store } = useServices();
  const screen = useUi((state) => state.screen);
  const isSettingsOpen = useUi((state) => state.isSettingsOpen);
  const isMapOpen = useUi((state) => state.isMapOpen);
  const offer = useUi((state) => state.offer);
  const reveal = useUi((state) => state.reveal);
  const prizeChoice = useUi((state) => state.prizeChoice);
  const shop = useUi((state) => state.shop);
  const report = useUi((state) => state.report);
  return (
    <>
      {screen === 'title' && <TitleScreen />}
      {screen === 'select' && <SelectScreen />}
      {screen === 'playing' && isMapOpen && <FullMap />}
      {screen === 'paused' && <PauseScreen />}
      {screen === 'level-up' && offer && <LevelUpScreen key={offer.key} offer={offer} />}
      {screen === 'reward' && reveal && <RevealScreen key={reveal.key} card={reveal.card} />}
      {screen === 'reward' && prizeChoice && <PrizeChoiceScreen key={prizeChoice.key} cards={prizeChoice.cards} />}
      {screen === 'shop' && shop && <ShopScreen shop={shop} />}
      {(screen === 'defeat' || screen === 'victory') && report && <EndScreen report={report} />}
      {isSettingsOpen && (
        <ScreenFrame label="Settings" class="screen-dimmed screen-centred">
          <SettingsScreen close={() => store.setState({ isSettingsOpen: false })} />
        </ScreenFrame>
      )}
    </>
  );
}
