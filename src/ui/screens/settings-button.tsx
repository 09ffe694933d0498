import type { VNode } from 'preact';
import { useServices } from '../context';
import { ICONS } from '../icons';
import { Button, type ButtonProps } from '../pieces/button';

export function SettingsButton({ look }: Pick<ButtonProps, 'look'>): VNode {
  const { store } = useServices();
  return (
    <Button look={look} icon={ICONS.settings} onPress={() => store.setState({ isSettingsOpen: true })}>
      Settings
    </Button>
  );
}
