import type { VNode } from 'preact';
import { useUi } from '../context';
import './edges.css';
import { isHealthLow } from './vitals';

export function HurtVignette(): VNode {
  const hurt = useUi((state) => state.hurt);
  return (
    <>
      {useUi(isHealthLow) && <div class="vignette vignette-low" />}
      {hurt && <div key={hurt.key} class="vignette vignette-hurt fades" style={{ '--strength': hurt.strength }} />}
    </>
  );
}
