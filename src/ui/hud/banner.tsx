import type { VNode } from 'preact';
import { useUi } from '../context';
import { Ribbon } from '../pieces/marquee';
import { Medallion } from '../pieces/medallion';
import './banner.css';

export function BannerView(): VNode {
  const banner = useUi((state) => state.banner);
  return (
    <div role="status">
      {banner && (
        <div key={banner.key} class={`banner banner-${banner.tone} ${banner.isLeaving ? 'banner-leaving' : ''}`}>
          <span class="banner-kicker">{banner.kicker}</span>
          <span class="banner-title">
            <Medallion icon={banner.icon} />
            <Ribbon>{banner.title}</Ribbon>
            <Medallion icon={banner.icon} />
          </span>
          <span class="banner-detail">{banner.detail}</span>
        </div>
      )}
    </div>
  );
}
