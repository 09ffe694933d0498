import type { VNode } from 'preact';
import { useUi } from '../context';
import { ICONS } from '../icons';
import { Icon } from '../pieces/icon';
import type { NoticeId } from '../store';
import './notice-board.css';

const NOTICES: Record<NoticeId, { icon: string; text: string }> = {
  look: { icon: ICONS.mouse, text: 'Click to look round with the mouse' },
  sound: { icon: ICONS.sound, text: 'The browser holds back sound until you click or press a key' },
  'pad-connected': { icon: ICONS.pad, text: 'Gamepad connected' },
  'pad-lost': { icon: ICONS.pad, text: 'Gamepad disconnected' },
  'pad-unmapped': { icon: ICONS.pad, text: 'This gamepad is unfamiliar. Set its controls in Settings' },
  'context-lost': { icon: ICONS.warning, text: 'The picture was lost. The show waits until it is back' },
  'context-gone': {
    icon: ICONS.warning,
    text: 'The graphics driver has not brought the picture back. Reload the page, or restart the browser',
  },
  'touch-only': { icon: ICONS.pad, text: 'The game cannot be played by touch. Connect a keyboard or a gamepad' },
  'storage-full': { icon: ICONS.storage, text: 'Storage is full or blocked, so the game cannot save' },
  'pack-off': { icon: ICONS.packs, text: 'A content pack was switched off. See Packs, on the title' },
  'save-damaged': { icon: ICONS.warning, text: 'A damaged copy of the save was set aside. See Saves, on the title' },
  'save-unsound': { icon: ICONS.warning, text: 'This moment could not be saved. The last good save stands' },
  room: { icon: ICONS.invite, text: '' },
  'room-unfetched': { icon: ICONS.warning, text: 'Playing together needs a connection. Check it, and reload the page' },
  desync: { icon: ICONS.invite, text: 'Your show drifted from the troupe’s, and is being mended' },
  feat: { icon: ICONS.feat, text: 'Feat earned:' },
  'storage-newer': {
    icon: ICONS.storage,
    text: 'A newer version of the game saved here, so changes will not be remembered',
  },
};

export function NoticeBoard(): VNode {
  const notices = useUi((state) => state.notices);
  const isPlaying = useUi((state) => state.screen === 'playing' && !state.isMapOpen);
  return (
    <div class={`notices ${isPlaying ? 'notices-in-play' : ''}`} role="status">
      {notices.map(({ id, detail }) => (
        <p key={id} class={`notice notice-${id}`}>
          <Icon name={NOTICES[id].icon} />
          <span>
            {NOTICES[id].text} {detail && <b>{detail}</b>}
          </span>
        </p>
      ))}
    </div>
  );
}
