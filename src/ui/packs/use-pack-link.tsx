import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Question } from '../pieces/question';
import { PACK_FRAGMENT } from './pack-actions';

/** The question about a pack in the page's address, for as long as it is unanswered. */
export function usePackLink(): VNode | undefined {
  const [offer, setOffer] = useState<VNode>();
  useEffect(() => {
    const close = (): void => {
      history.replaceState(null, '', location.pathname + location.search);
      setOffer(undefined);
    };
    const read = (): void => {
      const link = location.hash;
      if (!link.startsWith(PACK_FRAGMENT)) return setOffer(undefined);
      import('./pack-offer').then(
        ({ LinkedPackOffer }) => setOffer(<LinkedPackOffer key={link} link={link} close={close} />),
        () =>
          setOffer(
            <Question title="The pack cannot be opened" back={{ label: 'Back', act: () => setOffer(undefined) }}>
              <p>A part of the game did not arrive. Check your connection, and reload the page.</p>
            </Question>,
          ),
      );
    };
    read();
    addEventListener('hashchange', read);
    return () => removeEventListener('hashchange', read);
  }, []);
  return offer;
}
