import type { VNode } from 'preact';
import { useUi } from '../context';
import { Ribbon } from '../pieces/marquee';
import { Medallion } from '../pieces/medallion';
import { Picture } from '../pieces/picture';
import './banner.css';

/** Entrance banners go below, or they would cover the Headliner as it arrives. */
export function BannerView({ place }: { place: 'above' | 'below' }): VNode {
  const banner = useUi(({ banner: shown }) => ((shown?.tone === 'entrance') === (place === 'below') ? shown : null));
  const emblem = banner && (banner.tone === 'showstopper' ? <Picture of={banner} /> : <Medallion icon={banner.icon} />);
  return (
    <div role="status">
      {banner && (
        <div
          key={banner.key}
          class={`banner ceremony banner-${banner.tone} ${banner.isLeaving ? 'banner-leaving' : ''}`}
        >
          <span class="banner-kicker">{banner.kicker}</span>
          <span class="banner-title">
            {emblem}
            <Ribbon>{banner.title}</Ribbon>
            {emblem}
          </span>
          <span class="banner-detail">{banner.detail}</span>
        </div>
      )}
    </div>
  );
}
