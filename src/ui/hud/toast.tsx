import type { VNode } from 'preact';
import { useUi } from '../context';
import { CardPicture, ChangeRow } from '../pieces/card';
import { useRarityTint } from '../pieces/medallion';
import type { Toast } from '../view-data';
import './toast.css';

/** The build sheet has the rest. */
const MOST_CHANGES = 2;

function ToastCard({ toast: { card, tag } }: { toast: Toast }): VNode {
  const rule = card.rules?.at(0);
  return (
    <div class={`toast token-${card.kind}`} style={useRarityTint(card.rarity)}>
      <CardPicture card={card} />
      <div class="toast-words">
        <p class="toast-title">
          <b>{card.name}</b> {tag && <span>{tag}</span>}
        </p>
        {rule && <p>{rule}</p>}
        {card.changes.slice(0, MOST_CHANGES).map((change) => (
          <ChangeRow key={change.label} change={change} />
        ))}
      </div>
    </div>
  );
}

export function ToastView(): VNode {
  const toast = useUi((state) => state.toasts.at(0));
  return (
    <div class="toasts" role="status">
      {toast && <ToastCard key={toast} toast={toast} />}
    </div>
  );
}
