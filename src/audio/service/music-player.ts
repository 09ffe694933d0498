import type { Content } from '../../content/catalog';
import type { Clip, Fader, Playback, SoundPlayer } from '../sound-player';
import { loadOrReport, musicRequestOf } from './clip-requests';

const MUFFLE_SECONDS = 0.25;
const SILENT = { volume: 0, rate: 1, pan: 0 };
const FULL = { volume: 1, rate: 1, pan: 0 };

/** What the music should be doing now. */
export class MusicRequest {
  piece: string | undefined;
  /** When false, the piece is only made ready. */
  isPlaying = false;
  isMuffled = false;
  showtime = false;
  headliner = false;
  encore = false;
}

/** Starts, stops and fades music to match a request. It unloads one piece before it loads the next. */
export class MusicPlayer {
  clip: Clip | undefined;
  private piece: string | undefined;
  private isFetching = false;
  private wantedPiece: string | undefined;
  private playback: Playback | undefined;
  private silentAtSeconds = 0;
  private readonly switches = new Map<Fader, boolean>();

  constructor(
    private readonly content: Content,
    private readonly player: SoundPlayer,
  ) {}

  get playingPiece(): string | undefined {
    return this.playback && this.piece;
  }

  get isLoading(): boolean {
    return this.isFetching || this.wantedPiece !== this.piece;
  }

  update(request: MusicRequest): void {
    const { musicFadeSeconds, layerFadeSeconds } = this.content.config.mix;
    const now = this.player.nowSeconds;
    this.wantedPiece = request.piece ?? this.piece;
    this.setSwitch('muffle', request.isMuffled, MUFFLE_SECONDS);
    this.setSwitch('showtime', request.showtime, layerFadeSeconds);
    this.setSwitch('headliner', request.headliner, layerFadeSeconds);
    this.setSwitch('encore', request.encore, layerFadeSeconds);

    if (this.playback && (!request.isPlaying || this.wantedPiece !== this.piece)) {
      this.playback.stop(musicFadeSeconds);
      this.playback = undefined;
      this.silentAtSeconds = now + musicFadeSeconds;
    }
    if (this.playback || this.isFetching || now < this.silentAtSeconds) return;
    if (this.wantedPiece && this.wantedPiece !== this.piece) {
      void this.fetch(this.wantedPiece);
    } else if (this.clip && request.isPlaying && this.player.state === 'running') {
      this.playback = this.clip.start(0, SILENT);
      this.playback.adjust(FULL);
    }
  }

  private async fetch(piece: string): Promise<void> {
    this.clip?.unload();
    this.clip = undefined;
    this.piece = piece;
    this.isFetching = true;
    this.clip = await loadOrReport(this.player, piece, musicRequestOf(this.content, piece));
    this.isFetching = false;
  }

  private setSwitch(fader: Fader, isOn: boolean, overSeconds: number): void {
    if (this.switches.get(fader) === isOn) return;
    this.switches.set(fader, isOn);
    this.player.setFader(fader, Number(isOn), overSeconds);
  }
}
