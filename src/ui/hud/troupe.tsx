import type { VNode } from 'preact';
import { useServices, useUi } from '../context';
import { ControlGlyph } from '../pieces/glyph';
import { Icon } from '../pieces/icon';
import { Medallion } from '../pieces/medallion';
import { Meter } from '../pieces/meter';
import type { TroupeTag } from '../troupe-data';
import { EdgeArrow } from './edges';
import './troupe.css';

const STATE_WORDS = { 'on-stage': '', down: 'Carried off', away: 'Away' };
/** In u. Anything nearer needs no distance under it. */
const NEAR_DISTANCE = 15;

export function Partners(): VNode | null {
  const partners = useUi((state) => state.partners);
  if (partners.length === 0) return null;
  return (
    <ul class="partners" aria-label="Partners">
      {partners.map(({ seat, name, icon, colour, healthShare, state }) => (
        <li key={seat} class={`partner partner-${state}`} style={{ '--seat': colour }}>
          <Medallion icon={icon} />
          <Meter label={`Health of ${name}`} class="partner-meter" share={healthShare} showsLoss />
          <span class="partner-words">
            <bdi>{name}</bdi>
            <i>{STATE_WORDS[state]}</i>
          </span>
        </li>
      ))}
    </ul>
  );
}

function Tag({ tag: { kind, seat, icon, place, angleDegrees, distance } }: { tag: TroupeTag }): VNode {
  const { colours } = useServices().content.config.feel.troupe;
  const partner = useUi((state) => state.partners.find((each) => each.seat === seat));
  const isDown = kind === 'partner' && partner?.state === 'down';
  const classes = `troupe-${kind} ${isDown ? 'troupe-down' : ''}`;
  if (!place) {
    return (
      <EdgeArrow
        label={kind === 'ping' ? 'The way to a ping' : `The way to ${partner?.name}`}
        class={`pointer-troupe ${classes}`}
        style={{ '--seat': colours[seat] }}
        icon={icon}
        angleDegrees={angleDegrees}
        distance={distance}
      />
    );
  }
  return (
    <span class={`troupe-tag ${classes}`} style={{ '--seat': colours[seat], '--x': place.x, '--y': place.y }}>
      {(kind === 'ping' || isDown) && <Medallion icon={icon} />}
      <b>
        {kind === 'partner' && <bdi>{partner?.name}</bdi>}
        {(kind === 'ping' || distance > NEAR_DISTANCE) && <small>{distance} m</small>}
      </b>
      {kind === 'partner' && !isDown && <i style={{ '--share': partner?.healthShare }} />}
    </span>
  );
}

/** Partners and pings: over them when they are in the picture, and at its edge when not. */
export function TroupeTags(): VNode {
  const tags = useUi((state) => state.troupeTags);
  return (
    <div class="pointers troupe-tags" translate={false}>
      {tags.map((tag) => (
        <Tag key={`${tag.kind} ${tag.seat}`} tag={tag} />
      ))}
    </div>
  );
}

export function TroupeCallView(): VNode | null {
  const call = useUi((state) => state.troupeCall);

  if (!call) return null;
  return (
    <div class="hint troupe-call" role="status">
      <Icon name={call.icon} />
      <b>
        {call.text} {call.control && <ControlGlyph control={call.control} />}
      </b>
      {call.share !== null && <Meter label="Freed" share={call.share} class="trial-meter" />}
    </div>
  );
}
