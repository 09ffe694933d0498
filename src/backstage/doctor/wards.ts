import { type Concern, CONCERNS, type Problem } from '../../content/problem';

/** One heading of the Doctor's report. */
export interface Ward {
  id: string;
  name: string;
  about: string;
  holds: (problem: Problem) => boolean;
  /** Its checks cannot run while there is an error. */
  needsContent: boolean;
}

const CONCERN_TEXTS: Record<Concern, [name: string, about: string]> = {
  'never-unlocked': ['Never unlocked', 'Feats that cannot be earned, and what they keep locked.'],
  'never-met': ['Never offered or spawned', 'Cards, enemies, rewards, set pieces and Acts that no run can bring on.'],
  'no-effect': ['Without effect', 'Modifiers that change nothing.'],
  silent: ['Missing cues', 'Weapons and events that make no sound.'],
  unused: ['Unused', 'Sounds, models, looks and other parts that nothing names.'],
};

/** Worst first. */
export const WARDS: readonly Ward[] = [
  {
    id: 'errors',
    name: 'Errors',
    about: 'Bad syntax, values out of range, and cues, models, icons or anything else named but missing.',
    holds: ({ severity }) => severity === 'error',
    needsContent: false,
  },
  ...CONCERNS.map((id): Ward => {
    const [name, about] = CONCERN_TEXTS[id];
    return { id, name, about, holds: ({ concern }) => concern === id, needsContent: true };
  }),
  {
    id: 'warnings',
    name: 'Other warnings',
    about: 'Doubtful values, and the errors of drafts.',
    holds: ({ severity, concern }) => severity === 'warning' && !concern,
    needsContent: false,
  },
];
