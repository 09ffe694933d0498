import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useServices, useSetting } from '../context';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Glyph } from '../pieces/glyph';
import { Icon } from '../pieces/icon';
import { Panel } from '../pieces/panel';
import { Tabs } from '../pieces/tabs';
import type { Remark } from '../remark';
import { useStore } from '../use-store';
import { BindingTable } from './binding-table';
import { type Page, PAGES, type Row, settingsOn } from './pages';
import { Choice, FullscreenSwitch, Slider, Switch } from './rows';
import './settings-screen.css';

const WELCOME: Remark = { message: 'Changes apply at once, and are remembered.' };
const NOT_REMEMBERED: Remark = {
  message: 'Nothing can be saved here: changes last only until this tab closes.',
  isWarning: true,
};
const PAGE_ID = 'settings-page';

export function SettingsScreen({ close }: { close: () => void }): VNode {
  const { settings, inputDevices } = useServices();
  const { padSet, lastUsed } = useStore(inputDevices.devices, (devices) => devices);
  // A pad that the browser does not know has no way to look until it is bound.
  const [page, setPage] = useState(PAGES.at(padSet === 'unmappedPad' && lastUsed === 'pad' ? -1 : 0)!);
  const [said, say] = useState<Remark>();
  const isRemembered = useStore(settings, () => settings.isRemembered());
  const remark = said ?? (isRemembered ? WELCOME : NOT_REMEMBERED);

  const interfaceScale = useSetting('interfaceScale');
  useLayoutEffect(() => {
    document.activeElement?.scrollIntoView({ block: 'nearest' });
  }, [interfaceScale]);

  function open(next: Page): void {
    if (next === page) return;
    setPage(next);
    say(undefined);
  }

  function resetPage(): void {
    settings.reset(settingsOn(page));
    say({ message: 'This page is back to its defaults.' });
  }

  function renderRow(row: Row): VNode {
    if (row.kind === 'bindings') return <BindingTable device={row.device} say={say} />;
    if (row.kind === 'fullscreen') return <FullscreenSwitch row={row} say={say} />;
    if (row.kind === 'slider') return <Slider row={row} say={say} />;
    return row.kind === 'switch' ? <Switch row={row} say={say} /> : <Choice row={row} say={say} />;
  }

  const shoulder = (control: string): VNode | undefined =>
    padSet && lastUsed === 'pad' ? <Glyph device="pad" label={inputDevices.nameOf(padSet, control)} /> : undefined;

  return (
    <Panel title="Settings" class="settings">
      <Tabs
        pages={PAGES}
        shown={page}
        pageId={PAGE_ID}
        open={open}
        before={shoulder('button4')}
        after={shoulder('button5')}
      />
      <div
        key={page.title}
        id={PAGE_ID}
        class="settings-page"
        role="tabpanel"
        aria-label={page.title}
        data-scroll
        // The right button can be bound.
        onContextMenu={(event) => event.preventDefault()}
      >
        {page.body.map(renderRow)}
      </div>
      <footer class="settings-foot">
        <p class={remark.isWarning ? 'settings-warning' : ''} role="status">
          {remark.isWarning && <Icon name={ICONS.warning} />}
          {remark.message}
        </p>
        <Button look="quiet" icon={ICONS.restart} onPress={resetPage}>
          Reset page
        </Button>
        <Button icon={ICONS.back} isBack onPress={close}>
          Back
        </Button>
      </footer>
    </Panel>
  );
}
