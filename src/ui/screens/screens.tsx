import type { VNode } from 'preact';
import { useServices, useUi } from '../context';
import { ScreenFrame } from '../pieces/screen-frame';

export function Screens(): VNode {
  const { store, renderSettings } = useServices();
  const isSettingsOpen = useUi((state) => state.isSettingsOpen);
  return (
    <>
      {isSettingsOpen && (
        <ScreenFrame label="Settings" class="screen-dimmed screen-centred">
          {renderSettings(() => store.setState({ isSettingsOpen: false }))}
        </ScreenFrame>
      )}
    </>
  );
}
