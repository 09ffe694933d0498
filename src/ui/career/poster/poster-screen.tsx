import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { RunEntry } from '../../../save/career/progress';
import { useServices } from '../../context';
import { formatFileDay } from '../../format';
import { ICONS } from '../../icons';
import { Button } from '../../pieces/button';
import { ScreenFrame } from '../../pieces/screen-frame';
import type { RunReport } from '../../screen-data';
import { download } from '../../sharing';
import { paintPoster, POSTER_SIZE } from './paint-poster';
import { writePosterText } from './poster-text';
import '../career.css';

export interface PosterScreenProps {
  report: RunReport;
  entry: RunEntry;
  close: () => void;
}

export function PosterScreen({ report, entry, close }: PosterScreenProps): VNode {
  const { content, saves } = useServices();
  const canvas = useRef<HTMLCanvasElement>(null);
  const painting = useRef<Promise<void>>(undefined);
  const [text] = useState(() => writePosterText(content, report, entry));
  const paint = (): Promise<void> =>
    (painting.current ??= saves.photograph().then((photo) => paintPoster(canvas.current, text, photo)));
  useEffect(() => void paint());

  async function save(): Promise<void> {
    await paint();
    const fileName = `circussy-one-${entry.setup.performer}-${formatFileDay(entry.endedAt)}.png`;
    canvas.current?.toBlob((png) => png && download(fileName, png));
  }

  return (
    <ScreenFrame label="Poster" class="screen-dimmed screen-centred poster-screen">
      <canvas
        ref={canvas}
        class="poster"
        {...POSTER_SIZE}
        role="img"
        aria-label={`A circus poster: ${text.star}, ${text.deed}`}
      />
      <div class="button-row">
        <Button look="primary" icon={ICONS.export} isFirstFocus onPress={() => void save()}>
          Save as PNG
        </Button>
        <Button icon={ICONS.back} isBack onPress={close}>
          Back
        </Button>
      </div>
    </ScreenFrame>
  );
}
