import { useState } from 'preact/hooks';
import type { NameAnswer, PackActions } from './pack-actions';

export interface NameQuestion {
  name: string;
  freeName: string;
  answer: (answer: NameAnswer) => void;
}

/** Undefined if the player cancelled. With causes, it was refused. */
type Added = { causes: string[]; renamedTo: string | undefined } | undefined;

/** Adds packs. While one waits for an answer about its name, `question` is for the screen to show. */
export function useNameQuestion(packActions: PackActions): {
  question: NameQuestion | undefined;
  add: (file: Blob) => Promise<Added>;
} {
  const [question, setQuestion] = useState<NameQuestion>();
  async function add(file: Blob): Promise<Added> {
    const given: { answer?: NameAnswer; freeName?: string } = {};
    const causes = await packActions.add(file, async (name, freeName) => {
      given.freeName = freeName;
      given.answer = await new Promise<NameAnswer>((answer) => setQuestion({ name, freeName, answer }));
      setQuestion(undefined);
      return given.answer;
    });
    if (given.answer === 'cancel') return undefined;
    return { causes, renamedTo: given.answer === 'keep-both' ? given.freeName : undefined };
  }
  return { question, add };
}
