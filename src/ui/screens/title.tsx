import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useServices, useUi } from '../context';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Drapes } from '../pieces/drapes';
import { Ribbon } from '../pieces/marquee';
import { ScreenFrame } from '../pieces/screen-frame';
import { CreditsScreen } from './credits';
import { Logo } from './logo';
import './title.css';

export function SettingsButton(): VNode {
  const { store } = useServices();
  return (
    <Button icon={ICONS.settings} onPress={() => store.setState({ isSettingsOpen: true })}>
      Settings
    </Button>
  );
}

export function TitleScreen(): VNode {
  const { actions } = useServices();
  const isSettingsOpen = useUi((state) => state.isSettingsOpen);
  const [areCreditsOpen, setCreditsOpen] = useState(false);
  return (
    <>
      <ScreenFrame label="Title" class="title" isCovered={isSettingsOpen || areCreditsOpen}>
        <Drapes />
        <header class="title-sign">
          <h1>
            <Logo />
          </h1>
          <Ribbon>The audience is coming for you</Ribbon>
        </header>
        <nav class="title-menu" aria-label="Main menu">
          <SettingsButton />
          <Button look="primary" icon={ICONS.play} isFirstFocus onPress={() => actions.openSelect()}>
            Play
          </Button>
          <Button icon={ICONS.credits} onPress={() => setCreditsOpen(true)}>
            Credits
          </Button>
        </nav>
      </ScreenFrame>
      {areCreditsOpen && <CreditsScreen close={() => setCreditsOpen(false)} />}
    </>
  );
}
