import type { ComponentChildren, VNode } from 'preact';
import type { Content } from '../../../content/catalog';
import { UiContext, type UiServices } from '../../../ui/context';

/** For a piece of the game's interface that asks the game for nothing but its content. */
export function GamePiece({ content, children }: { content: Content; children: ComponentChildren }): VNode {
  return <UiContext.Provider value={{ content } as UiServices}>{children}</UiContext.Provider>;
}
