import type { VNode } from 'preact';
import './hud.css';
import { HouseCallView, HouseSign } from '../bill/bill';
import { useUi } from '../context';
import { MapCanvas } from '../map/map-canvas';
import { ControlGlyph } from '../pieces/glyph';
import { GhostTag, RaceSign } from '../replay/race';
import { ActSign, HeadlinerBar } from './act-sign';
import { Applause, TrickCallView } from './applause';
import { BannerView } from './banner';
import { Boons } from './boons';
import { BoxOffice } from './box-office';
import { EdgePointers, HurtVignette, Pressure } from './edges';
import { Grip } from './grip';
import { Items, Talents, Weapons } from './loadout';
import { Caption, Hint, Prompt, TrialMeter } from './messages';
import { ToastView } from './toast';
import { TrayView } from './tray';
import { Partners, TroupeCallView, TroupeTags } from './troupe';
import { Counters, Experience, Health } from './vitals';

/** Each part listens to its own piece of the store, so this draws only when play starts or stops. */
export function Hud(): VNode {
  const isShown = useUi(
    (state) =>
      (state.screen === 'playing' || state.screen === 'replay') &&
      !state.isMapOpen &&
      state.loadout !== null &&
      !state.report,
  );
  return (
    <section class="hud" aria-label="Heads-up display" inert={!isShown}>
      <Pressure />
      <HurtVignette />
      <GhostTag />
      <div class="hud-frame">
        <TrayView />
        <TroupeTags />
        <EdgePointers />
        <TrickCallView />
        <Grip />
        <div class="hud-left" translate={false}>
          <Health />
          <Applause />
          <Counters />
          <Boons />
        </div>

        <div class="hud-top">
          <ActSign />
          <BannerView place="above" />
        </div>
        <div class="hud-right">
          <div class="hud-minimap">
            <MapCanvas scope="near" />
            <ControlGlyph control="map" />
          </div>
          <BoxOffice />
          <RaceSign />
          <HouseSign />
          <Partners />
          <TrialMeter />
          <ToastView />
        </div>
        <div class="hud-messages">
          <BannerView place="below" />
          <Caption />
          <TroupeCallView />
          <HouseCallView />
          <Prompt />
          <Hint />
          <HeadlinerBar />
        </div>
        <div class="hud-bottom" translate={false}>
          <Weapons />
          <Experience />
          <div class="hud-holdings">
            <Items />
            <Talents />
          </div>
        </div>
      </div>
    </section>
  );
}
