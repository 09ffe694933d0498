import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { secondsOf, ticksOf } from '../../core/time';
import type { Ghost } from '../../save/replay/ghost';
import { formatClock } from '../format';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { ControlText } from '../pieces/glyph';
import { Icon } from '../pieces/icon';
import { ScreenFrame } from '../pieces/screen-frame';
import { type ReadableStore, useStore } from '../use-store';
import { CheckBadge, type CheckState } from './check-badge';
import { KeepButton } from './replay-list';
import { listEvents, Timeline, type TimelineEvent } from './timeline';
import { type FileActions, SPEEDS, type ViewerActions } from './viewer-actions';
import './viewer.css';

/** Going back passes over an event that has only just begun, or one could never get past it while playing. */
const GRACE_TICKS = ticksOf(1.5);
const FIELD_OF_VIEW_DEGREES = { min: 15, max: 110 };
const FLYING = '{move} fly · {look} look · {jump} up · {slide} down';

interface ViewerProps extends FileActions {
  viewer: ViewerActions;
  ghost: Ghost;
  check: ReadableStore<CheckState>;
  close: () => void;
}

function Clock({ viewer }: { viewer: ViewerActions }): VNode {
  const now = useStore(viewer.state, ({ tick }) => formatClock(secondsOf(tick)));
  return (
    <p class="viewer-clock" translate={false}>
      <b>{now}</b> / {formatClock(secondsOf(viewer.lastTick))}
    </p>
  );
}

function Message({ viewer, check }: Pick<ViewerProps, 'viewer' | 'check'>): VNode {
  const problem = useStore(check, ({ verdict }) => (verdict?.isFalse ? verdict.problem : undefined));
  const text = useStore(
    viewer.state,
    (state) => problem ?? state.problem ?? (state.isSeeking ? 'Winding on…' : state.pick && `Picked ${state.pick}`),
  );
  return (
    <p class="viewer-message" role="status">
      {text}
    </p>
  );
}

function Transport({ viewer, events }: { viewer: ViewerActions; events: readonly TimelineEvent[] }): VNode {
  const isPlaying = useStore(viewer.state, (state) => state.isPlaying);
  const speed = useStore(viewer.state, (state) => state.speed);
  const landings = events.filter(({ icon }) => icon).map(({ landingTick }) => landingTick);
  const now = (): number => viewer.state.getState().tick;
  const goBack = (): void => viewer.seekTo(Math.max(0, ...landings.filter((tick) => tick < now() - GRACE_TICKS)));
  const goOn = (): void => viewer.seekTo(Math.min(viewer.lastTick, ...landings.filter((tick) => tick > now())));
  return (
    <>
      <div class="viewer-group">
        <button type="button" class="viewer-key" aria-label="Previous event" title="Previous event" onClick={goBack}>
          <Icon name={ICONS.back} />
        </button>
        <button
          type="button"
          class="viewer-key viewer-play"
          aria-label={isPlaying ? 'Pause' : 'Play'}
          data-autofocus
          data-shortcut="pause"
          onClick={() => viewer.togglePlay()}
        >
          <Icon name={isPlaying ? ICONS.pause : ICONS.play} />
        </button>
        <button type="button" class="viewer-key" aria-label="Next event" title="Next event" onClick={goOn}>
          <Icon name={ICONS.skip} />
        </button>
      </div>
      <div class="viewer-group" role="group" aria-label="Speed">
        {SPEEDS.map((each) => (
          <button
            key={each}
            type="button"
            class="viewer-key"
            aria-pressed={each === speed}
            onClick={() => viewer.setSpeed(each)}
          >
            {each}×
          </button>
        ))}
      </div>
    </>
  );
}

function PhotoBar({ viewer }: { viewer: ViewerActions }): VNode {
  const degrees = useStore(viewer.state, (state) => state.fieldOfViewDegrees);
  return (
    <div class="viewer-bar viewer-bar-photo">
      <Button look="quiet" icon={ICONS.freeCamera} onPress={() => viewer.setCameraFree(true)}>
        Move the camera
      </Button>
      <label>
        Field of view
        <input
          type="range"
          {...FIELD_OF_VIEW_DEGREES}
          value={degrees}
          onInput={({ currentTarget }) => viewer.setFieldOfView(currentTarget.valueAsNumber)}
        />
      </label>
      <Button look="quiet" icon={ICONS.photo} isFirstFocus onPress={() => void viewer.takePhoto()}>
        Save photo
      </Button>
      <Button look="quiet" icon={ICONS.back} isBack onPress={() => viewer.setPhotoMode(false)}>
        Back
      </Button>
    </div>
  );
}

function PlayBar({ viewer, ghost, check, id, setKept, saveFile, close }: ViewerProps): VNode {
  const isCameraFree = useStore(viewer.state, (state) => state.isCameraFree);
  const events = useMemo(() => listEvents(ghost, viewer), [ghost, viewer]);
  return (
    <div class="viewer-bar">
      <div class="viewer-row">
        <Clock viewer={viewer} />
        <Timeline viewer={viewer} events={events} />
        {ghost.entry.wasCheated && <span class="proof-badge">Cheats were used</span>}
        <CheckBadge check={check} />
      </div>
      <div class="viewer-row viewer-buttons">
        <Transport viewer={viewer} events={events} />
        <div class="viewer-group" role="group" aria-label="Camera">
          <Button
            look="quiet"
            icon={ICONS.camera}
            isSelected={!isCameraFree}
            onPress={() => viewer.setCameraFree(false)}
          >
            Player’s view
          </Button>
          <Button
            look="quiet"
            icon={ICONS.freeCamera}
            isSelected={isCameraFree}
            onPress={() => viewer.setCameraFree(true)}
          >
            Free camera
          </Button>
          <Button look="quiet" icon={ICONS.photo} onPress={() => viewer.setPhotoMode(true)}>
            Photo
          </Button>
        </div>
        <div class="viewer-group">
          <KeepButton id={id} setKept={setKept} />
          <Button look="quiet" icon={ICONS.export} onPress={saveFile}>
            Save file
          </Button>
          <Button look="quiet" icon={ICONS.quit} isBack onPress={close}>
            Leave
          </Button>
        </div>
      </div>
    </div>
  );
}

export function ViewerScreen(props: ViewerProps): VNode {
  const { viewer, check } = props;
  const isSteering = useStore(viewer.state, (state) => state.isSteering);
  const isPhotoMode = useStore(viewer.state, (state) => state.isPhotoMode);
  const isCameraFree = useStore(viewer.state, (state) => state.isCameraFree);
  const keys = `${FLYING} · {interact} ${isPhotoMode ? 'save photo' : 'play or pause'} · {pause} buttons`;
  return (
    <>
      <ScreenFrame
        key={isPhotoMode}
        label={isPhotoMode ? 'Photo mode' : 'Replay'}
        class={`viewer ${isPhotoMode ? 'viewer-photo' : ''}`}
        isCovered={isSteering}
      >
        {isCameraFree && <div class="viewer-picture" onClick={() => viewer.setCameraFree(true)} />}
        {!isPhotoMode && <Message viewer={viewer} check={check} />}
        {isPhotoMode ? <PhotoBar viewer={viewer} /> : <PlayBar {...props} />}
      </ScreenFrame>
      {isSteering && (
        <p class={`viewer-keys ${isPhotoMode ? 'fades' : ''}`}>
          <ControlText text={keys} />
        </p>
      )}
    </>
  );
}
