import type { VNode } from 'preact';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Panel, SectionHeading } from '../pieces/panel';
import { ScreenFrame } from '../pieces/screen-frame';

export function CreditsScreen({ close }: { close: () => void }): VNode {
  return (
    <ScreenFrame label="Credits" class="screen-dimmed screen-centred">
      <Panel title="Credits" class="credits">
        <div class="credits-roll selectable" data-scroll tabIndex={0} role="group" aria-label="Who made what">
          <SectionHeading>After an idea by</SectionHeading>
          <p>
            An independent port of the Unity prototype <b>The Circussy One</b>
            <br />
            joshuatjhie.com/projects/the-circussy-one
          </p>
          <p>
            With ideas for enemy brains, saves and text maps from Tymoteusz Jaskólski's <b>Cinderhold</b>
          </p>
          <SectionHeading>Signs and lettering</SectionHeading>
          <p>
            Icons from <b>game-icons.net</b>, by Lorc, Delapouite and others (CC BY 3.0)
          </p>
          <p>
            <b>Rye</b> by Nicole Fally and <b>Fredoka</b> by Milena Brandão and Hafontia (SIL Open Font License)
          </p>
          <SectionHeading>In the rigging</SectionHeading>
          <p>
            three.js, bitECS, Preact, Zustand, howler.js, Zod, Comlink, idb-keyval, jsonc-parser, fastest-levenshtein
            and modern-screenshot
          </p>
        </div>
      </Panel>
      <Button icon={ICONS.back} isBack isFirstFocus onPress={close}>
        Back
      </Button>
    </ScreenFrame>
  );
}
