import type { ComponentChildren, VNode } from 'preact';
import { ICONS } from '../icons';
import { Button } from './button';
import { Panel } from './panel';
import './question.css';
import { ScreenFrame } from './screen-frame';

export interface Answer {
  label: string;
  act: () => void;
}

export interface QuestionProps {
  title: string;
  children: ComponentChildren;
  /** The answer that changes nothing. It has the focus. */
  back: Answer;
  /** The first is the main one. */
  answers?: readonly Answer[];
}

export function Question({ title, children, back, answers = [] }: QuestionProps): VNode {
  return (
    <ScreenFrame label={title} class="screen-dimmed screen-centred">
      <Panel title={title} class="question">
        {children}
        <div class="button-row">
          <Button icon={ICONS.back} isBack isFirstFocus onPress={back.act}>
            {back.label}
          </Button>
          {answers.map((answer) => (
            <Button key={answer.label} look={answer === answers[0] ? 'primary' : 'plain'} onPress={answer.act}>
              {answer.label}
            </Button>
          ))}
        </div>
      </Panel>
    </ScreenFrame>
  );
}
