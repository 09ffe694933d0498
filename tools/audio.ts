import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { musicRequestOf, soundRequestOf } from '../src/audio/service/clip-requests';
import { LAYER_PANS } from '../src/audio/sound-player';
import { renderClip } from '../src/audio/synth/render-clip';
import { type Channels, dbOfGain, mixInto, panGain, peakOf } from '../src/audio/synth/signal';
import { encodeWav } from '../src/audio/synth/wav';
import { mixBusyPlay } from './audio/busy-play';
import { findHarmonyFaults } from './audio/harmony';
import { type Metrics, measure } from './audio/measure';
import { limit } from './audio/offline-player';
import { createCommand, runCommand, userPath, UserError } from './lib/command-line';
import { loadContentFolder } from './lib/content-folder';

const command = createCommand('audio', 'Renders the sounds, the music and a minute of busy play to WAV, with figures.')
  .argument('[filters...]', 'render only what has one of these in its name, such as "music" or "cannon"')
  .option('--content <dir>', 'the content folder (default: the game’s own)', userPath)
  .option('--out <dir>', 'where the files go (default: out/audio)', userPath)
  .option('--json', 'print one JSON object')
  .parse();

await runCommand(async () => {
  const options = command.opts<{ content?: string; out?: string; json?: boolean }>();
  const folder = options.out ?? fileURLToPath(new URL('../out/audio', import.meta.url));
  const content = loadContentFolder(options.content);
  const isWanted = (name: string): boolean => !command.args.length || command.args.some((word) => name.includes(word));
  const files: Record<string, Metrics> = {};
  const notes: string[] = [];
  const save = (name: string, channels: Channels): void => {
    if (process.stderr.isTTY || !name.startsWith('sounds/')) console.error(`Rendered ${name}`);
    const path = join(folder, `${name}.wav`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, encodeWav(channels));
    files[name] = measure(channels);
  };

  for (const sound of content.sounds.list.filter(({ id }) => isWanted(`sounds/${id}`))) {
    const { source } = soundRequestOf(content, sound);
    if (source.type === 'file') notes.push(`sounds/${sound.id} is the recording public/${source.path}.`);
    else save(`sounds/${sound.id}`, renderClip(source));
  }
  for (const music of content.music.list.filter(({ id }) => isWanted(`music/${id}`))) {
    const [left, right, ...layers] = renderClip(musicRequestOf(content, music.id).source);
    save(`music/${music.id}`, [left, right]);
    layers.forEach((layer, index) => {
      [left, right].forEach((side, channel) =>
        mixInto(side, layer, 0, panGain(LAYER_PANS[index][1], channel, 2), false),
      );
    });
    if (layers.length > 0) save(`music/${music.id}-all-layers`, [left, right]);
    notes.push(...findHarmonyFaults(music));
  }
  if (isWanted('play/busy')) {
    const { sum, buses, mostVoices, kills } = await mixBusyPlay(content);
    const peak = dbOfGain(peakOf(sum)).toFixed(1);
    notes.push(`play/busy: ${kills} kills, at most ${mostVoices} voices, a peak of ${peak} dBFS before the limiter.`);
    limit(sum, content.config.mix.limiterDb);
    save('play/busy', sum);
    for (const [bus, channels] of Object.entries(buses)) save(`play/busy-${bus}`, channels);
  }
  if (Object.keys(files).length + notes.length === 0)
    throw new UserError(`Nothing matches ${command.args.join(', ')}.`);
  console.log(options.json ? JSON.stringify({ folder, files, notes }) : [...table(files), ...notes, folder].join('\n'));
});

function table(files: Record<string, Metrics>): string[] {
  const row = (name: string, cells: string[]): string =>
    name.padEnd(34) + cells.map((cell) => cell.padStart(11)).join('');
  return [
    row('', ['seconds', 'mean LUFS', 'max LUFS', 'peak dBFS', '% <150 Hz', '% >4 kHz']),
    ...Object.entries(files).map(([name, { seconds, meanLoudness, peakLoudness, peakDb, bassShare, trebleShare }]) =>
      row(
        name,
        [seconds, meanLoudness, peakLoudness, peakDb, bassShare * 100, trebleShare * 100].map((n) => n.toFixed(1)),
      ),
    ),
  ];
}
