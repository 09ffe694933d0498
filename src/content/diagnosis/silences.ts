// Cues that the schemas let be left out, and that a player would miss.
import type { Content } from '../catalog';
import { CONFIG_FOLDER } from '../paths';
import type { Finding } from '../problem';
import { CUED_EVENTS } from '../schemas/config/cues';

export function findSilences(content: Content): Finding[] {
  const arms = (['weapons', 'showstoppers'] as const).flatMap((folder) =>
    content[folder].list
      .filter(({ fireSound, hitSound, blastSound }) => !fireSound && !hitSound && !blastSound)
      .map(({ id }): Finding => {
        const message = 'It makes no sound of its own. Choose one for when it fires or hits.';
        return { concern: 'silent', folder, id, path: ['fireSound'], message };
      }),
  );
  const { events } = content.config.cues;
  // An empty list says that the silence is meant.
  const uncued = CUED_EVENTS.filter((event) => !events[event]).map((event): Finding => {
    const message = `"${event}" has no cue. Give it a sound, or an empty list to keep it silent.`;
    return { concern: 'silent', folder: CONFIG_FOLDER, id: 'cues', path: ['events'], message };
  });
  return [...arms, ...uncued];
}
