import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import './build-sheet.css';
import { BillLine, ChallengeLine, RuleTerms } from '../bill/bill';
import { useServices, useUi } from '../context';
import { formatActNumber, formatClock, formatCount } from '../format';
import { ICONS } from '../icons';
import { Icon } from '../pieces/icon';
import { Medallion, Token } from '../pieces/medallion';
import { Panel, SectionHeading } from '../pieces/panel';
import { ValueList } from '../pieces/value-list';
import type { BuildSheet } from '../screen-data';
import type { Holding, LabelledValue, Loadout } from '../view-data';

interface Note {
  title: string;
  detail: string;
  values: LabelledValue[];
}

function RunStatus(): VNode {
  const { health, maxHealth } = useUi((state) => state.vitals);
  const act = useUi((state) => state.act);
  const place = act && (act.house === undefined ? formatActNumber(act.actIndex) : act.name);
  const facts = [
    [ICONS.health, `${health} / ${maxHealth}`],
    [ICONS.tickets, `${formatCount(useUi((state) => state.tickets))} Tickets`],
    [ICONS.clock, act ? `${formatClock(act.seconds)} into ${place}` : ''],
  ];
  return (
    <p class="pause-status">
      {facts.map(([icon, text]) => (
        <span key={icon}>
          <Icon name={icon} /> {text}
        </span>
      ))}
    </p>
  );
}

function PresentBill(): VNode | null {
  const programme = useUi((state) => state.programme);
  const isSoldOut = useUi((state) => state.act?.house !== undefined);
  if (!programme) return null;
  return (
    <p class="pause-bill">
      {!isSoldOut && <BillLine bill={{ ...programme.bill, houseRule: null }} />}
      {programme.challenge !== undefined && <ChallengeLine id={programme.challenge} />}
      {programme.houseRules.map((id) => (
        <RuleTerms key={id} id={id} />
      ))}
    </p>
  );
}

/** The build and its stats. Whatever has the focus is explained at the foot. */
export function BuildSheetView({ sheet, loadout }: { sheet: BuildSheet; loadout: Loadout }): VNode {
  const { weaponSlots } = useServices().content.config.progression;
  const level = useUi((state) => state.experience.level);
  const { passive, boons } = sheet;
  const [chosen, setNote] = useState<Note>();
  const weaponNote = ({ name, blurb, values }: BuildSheet['weapons'][number]): Note => ({
    title: name,
    detail: blurb,
    values,
  });
  const holdingNote = ({ id, name, blurb, count, limit, rarity }: Holding, rules = sheet.rules[id]): Note => ({
    title: limit === Infinity ? name : `${name}, ${rarity ? '' : 'level '}${count} of ${limit}`,
    detail: rules.join(' ') || blurb,
    values: sheet.stats.flatMap(({ label, sources }) =>
      sources.filter((source) => source.label === name).map(({ value }) => ({ label, value })),
    ),
  });
  const note = chosen ?? (sheet.weapons[0] && weaponNote(sheet.weapons[0]));
  const entry = (entryNote: Note, className: string, children: ComponentChildren): VNode => (
    <button key={entryNote.title} type="button" class={className} onFocus={() => setNote(entryNote)}>
      {children}
    </button>
  );
  const emptySlots = (kind: 'weapon' | 'talent', count: number): VNode[] =>
    Array.from({ length: Math.max(0, count) }, (_, slot) => <Token key={slot} kind={kind} holding={undefined} />);

  return (
    <Panel title={`${loadout.performer.name}, level ${level}`} class="pause-sheet">
      <RunStatus />
      <PresentBill />
      <div class="sheet-columns">
        <div class="sheet-build" data-scroll>
          <SectionHeading>Weapons</SectionHeading>
          <div class="tokens tokens-weapon">
            {sheet.weapons.map((held) =>
              entry(weaponNote(held), 'sheet-token', <Token kind="weapon" holding={held} />),
            )}
            {emptySlots('weapon', weaponSlots - sheet.weapons.length)}
          </div>
          <SectionHeading>Talents</SectionHeading>
          <div class="tokens">
            {loadout.talents.map((held) =>
              entry(holdingNote(held), 'sheet-token', <Token kind="talent" holding={held} />),
            )}
            {emptySlots('talent', loadout.talentSlots - loadout.talents.length)}
          </div>
          {(passive || boons.length > 0) && <SectionHeading>Passive and boons</SectionHeading>}
          <div class="tokens">
            {passive &&
              entry(
                { title: passive.name, detail: passive.rules.join(' '), values: [] },
                'sheet-token',
                <span class="token" role="img" aria-label={passive.name}>
                  <Medallion icon={passive.icon} />
                </span>,
              )}
            {boons.map((held) =>
              entry(holdingNote(held, held.rules), 'sheet-token', <Token kind="boon" holding={held} />),
            )}
          </div>
          <SectionHeading>Items</SectionHeading>
          <div class="tokens">
            {loadout.items.map((held) =>
              entry(holdingNote(held), 'sheet-token', <Token kind="item" holding={held} showsLimit />),
            )}
          </div>
          {loadout.items.length === 0 && <p class="sheet-none">None yet. They come out of chests.</p>}
        </div>
        <div class="sheet-stats" data-scroll>
          <SectionHeading>Stats</SectionHeading>
          <div class="sheet-stat-list">
            {sheet.stats.map(({ label, value, isChanged, sources }) =>
              entry(
                { title: `${label}: ${value}`, detail: 'Where it comes from', values: sources },
                `value-row sheet-stat ${isChanged ? 'sheet-stat-changed' : ''}`,
                <>
                  <span class="row-label">{label}</span> <span class="row-value">{value}</span>
                </>,
              ),
            )}
          </div>
        </div>
      </div>
      {note && (
        <div class="sheet-note" role="status">
          <p>
            <b>{note.title}</b> {note.detail}
          </p>
          <ValueList values={note.values} />
        </div>
      )}
    </Panel>
  );
}
