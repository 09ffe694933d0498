import type { Mix } from '../../content/schemas/config/mix';
import type { SoundPlayer } from '../player';
import { SilentPlayer } from '../silent-player';
import { HowlerPlayer } from './howler-player';

/** Where Web Audio is missing or refused, the game plays in silence. */
export function openPlayer(mix: Mix): SoundPlayer {
  try {
    return new HowlerPlayer(mix);
  } catch (error) {
    console.warn(`The game will be silent: ${String(error)}`);
    return new SilentPlayer();
  }
}
