import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useServices, useSetting } from '../context';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Glyph } from '../pieces/glyph';
import { Icon } from '../pieces/icon';
import { Panel } from '../pieces/panel';
import { Tabs } from '../pieces/tabs';
import type { StatusMessage } from '../status-message';
import { useStore } from '../use-store';
import { BindingTable } from './binding-table';
import { type Page, PAGES, type Row, settingsOn } from './pages';
import { BenchmarkButton, Choice, FullscreenSwitch, Slider, Switch } from './rows';
import './settings-screen.css';

const WELCOME: StatusMessage = { message: 'Changes apply at once, and are remembered.' };
const NOT_REMEMBERED: StatusMessage = {
  message: 'Nothing can be saved here: changes last only until this tab closes.',
  isWarning: true,
};
const PAGE_ID = 'settings-page';

export function SettingsScreen({ close }: { close: () => void }): VNode {
  const { settings, inputDevices } = useServices();
  const { padSet, lastUsed } = useStore(inputDevices.devices, (devices) => devices);
  // A pad that the browser does not know has no way to look until it is bound.
  const [page, setPage] = useState(PAGES.at(padSet === 'unmappedPad' && lastUsed === 'pad' ? -1 : 0)!);
  const [lastStatus, setStatus] = useState<StatusMessage>();
  const isRemembered = useStore(settings, () => settings.isRemembered());
  const status = lastStatus ?? (isRemembered ? WELCOME : NOT_REMEMBERED);

  const interfaceScale = useSetting('interfaceScale');
  useLayoutEffect(() => {
    document.activeElement?.scrollIntoView({ block: 'nearest' });
  }, [interfaceScale]);

  function open(next: Page): void {
    if (next === page) return;
    setPage(next);
    setStatus(undefined);
  }

  function resetPage(): void {
    settings.reset(settingsOn(page));
    setStatus({ message: 'This page is back to its defaults.' });
  }

  function renderRow(row: Row): VNode {
    if (row.kind === 'bindings') return <BindingTable device={row.device} setStatus={setStatus} />;
    if (row.kind === 'fullscreen') return <FullscreenSwitch row={row} setStatus={setStatus} />;
    if (row.kind === 'benchmark') return <BenchmarkButton row={row} setStatus={setStatus} />;
    if (row.kind === 'slider') return <Slider row={row} setStatus={setStatus} />;
    return row.kind === 'switch' ? (
      <Switch row={row} setStatus={setStatus} />
    ) : (
      <Choice row={row} setStatus={setStatus} />
    );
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
        <p class={status.isWarning ? 'settings-warning' : ''} role="status">
          {status.isWarning && <Icon name={ICONS.warning} />}
          {status.message}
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
