// The way into a room. Nothing before this asks for the relay, so solo play never needs one.
import { fetchRelaySetting, createCode, NoRelayError } from '../../net/room-address';
import { type OpenedRun, openRun } from '../../save/run/open-run';
import type { RunSummary } from '../../save/run/run-record';
import { SaveError } from '../../save/save-error';
import { NoRelayQuestion } from '../../ui/room/room-questions';
import type { RoomRequest } from '../flow/menu-actions';
import { readTabKey, takeWantedRun } from './room-memory';
import { reloadForPacks } from './room-packs';
import type { RoomParts } from './room-parts';
import { copyOfSaved } from './room-saves';
import { RoomSession } from './room-session';

let isOpening = false;

export async function openRoom(parts: RoomParts, request: RoomRequest): Promise<void> {
  const isFree = (): boolean => !parts.flow.run && parts.store.getState().roomScreen === null;
  if (isOpening || !isFree()) return;
  isOpening = true;
  try {
    const name = request.type === 'link' ? takeWantedRun(request.code) : undefined;
    if (name !== undefined) return await enter(parts, { type: 'saved', name, acceptsLosses: false }, isFree);
    // Losses are accepted only once the page has loaded with all the packs that there are.
    if (request.type === 'saved' && !request.acceptsLosses && (await reloadForPacks(parts, request.name))) return;
    await enter(parts, request, isFree);
  } finally {
    isOpening = false;
  }
}

async function enter(parts: RoomParts, request: RoomRequest, isFree: () => boolean): Promise<void> {
  const { actions, autosaver, store } = parts;
  const summary = findSaved(parts, request);
  const code = request.type === 'link' ? request.code : (summary?.room?.code ?? createCode());
  let opened: OpenedRun | undefined;
  if (request.type === 'saved') {
    opened = await autosaver.open(request.name, request.acceptsLosses);
    if (!opened) return;
  } else if (summary && !summary.awaitsRetry) opened = await openUnchanged(parts, summary.name);

  const keptName = request.type === 'saved' && request.acceptsLosses ? request.name : undefined;
  const playAlone = opened && (() => actions.playAlone(opened, keptName ? undefined : summary?.name));
  try {
    const setting = await fetchRelaySetting(location.href);
    if (!isFree()) return;
    const room = opened?.papers.room;
    const tabKey = readTabKey(code);
    const key = summary?.room?.key ?? tabKey ?? createCode();
    const saved = opened && room && copyOfSaved(opened, room);
    new RoomSession(parts, { code, setting, key, mayReplace: key === tabKey, saved, keptName, playAlone }).open();
  } catch (error) {
    if (!(error instanceof NoRelayError)) throw error;
    if (!isFree()) return;
    const close = (): void => store.setState({ roomScreen: null });
    const alone = playAlone && (() => (close(), playAlone()));
    store.setState({ roomScreen: <NoRelayQuestion cause={error.message} close={close} playAlone={alone} /> });
  }
}

/** A link leads back to this tab's own seat or, in a new tab, to the seat that was saved last. */
function findSaved({ repository }: RoomParts, request: RoomRequest): RunSummary | undefined {
  const { runs } = repository.state.getState();
  if (request.type !== 'link')
    return request.type === 'saved' ? runs.find(({ name }) => name === request.name) : undefined;
  const tabKey = readTabKey(request.code);
  return runs.find(({ room }) => room?.code === request.code && (tabKey === undefined || room.key === tabKey));
}

/** One that would lose something or be marked is left for Continue, which asks first. */
async function openUnchanged(
  { content, repository, autosaver }: RoomParts,
  name: string,
): Promise<OpenedRun | undefined> {
  const record = await repository.readRun(name);
  try {
    const opened = record && openRun(content, record);
    return opened && !autosaver.describeChanges(opened) ? opened : undefined;
  } catch (error) {
    if (error instanceof SaveError) return undefined;
    throw error;
  }
}
