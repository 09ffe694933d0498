import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { countOf } from '../../text/format';
import { useEditing } from '../shell/context';
import { Dropdown } from '../widgets/dropdown';
import { listStarts } from '../workbench/new-thing';
import { MAX_NAME_CHARACTERS, NameDialog } from '../workbench/thing-dialogs';
import { makeShow, type ShowPlan } from './new-show';

const ACT_COUNTS = [1, 2, 3];
const VENUE_ENDING = ' Tent';

/** Not one name for all, since two packs with a venue of the same id would share it. */
function nameVenueAfter(showName: string): string {
  return showName.trim().slice(0, MAX_NAME_CHARACTERS - VENUE_ENDING.length) + VENUE_ENDING;
}

export function NewShowDialog({ close }: { close: () => void }): VNode {
  const values = useEditing((state) => state.values);
  const { templates, things } = listStarts(values, 'venues');
  const venues = things.filter(({ availability }) => availability === 'available');
  const [actCount, setActCount] = useState(1);
  const [mode, setMode] = useState<ShowPlan['mode']>('show');
  const [venueId, setVenueId] = useState<string>();
  const [venueName, setVenueName] = useState('');
  const [start, setStart] = useState(templates[0].name);
  const venueOf = (name: string): ShowPlan['venue'] =>
    venueId ?? { name: venueName.trim() || nameVenueAfter(name), start };
  return (
    <NameDialog
      title="New show"
      verb="Create"
      kind="challenges"
      make={(name) => makeShow(values, { name, actCount, mode, venue: venueOf(name) })}
      close={close}
    >
      <div class="bs-row">
        <Dropdown
          label="Acts"
          value={actCount}
          options={ACT_COUNTS.map((count) => [count, countOf(count, 'Act')])}
          choose={setActCount}
        />
        <Dropdown<ShowPlan['mode']>
          label="Length"
          value={mode}
          options={[
            ['show', 'Full: about 10 minutes an Act'],
            ['short', 'Short: about 3 minutes an Act'],
          ]}
          choose={setMode}
        />
      </div>
      <Dropdown<string | undefined>
        label="Played in"
        value={venueId}
        options={[[undefined, 'A new venue of my own'], ...venues.map(({ id, name }) => [id, name] as const)]}
        choose={setVenueId}
      />
      {venueId === undefined && (
        <div class="bs-row">
          <label class="bs-dropdown">
            <small>The venue is called</small>
            <input
              type="text"
              autocomplete="off"
              maxLength={MAX_NAME_CHARACTERS}
              placeholder="After the show"
              value={venueName}
              onInput={(event) => setVenueName(event.currentTarget.value)}
            />
          </label>
          <Dropdown
            label="It starts as"
            value={start}
            options={[
              ...templates.map(({ name }) => [name, name] as const),
              ...venues.map(({ path, name }) => [path, `A copy of ${name}`] as const),
            ]}
            choose={setStart}
          />
        </div>
      )}
      <p class="bs-faint">It can be played at once. Its Acts are its own, so the usual game stays as it is.</p>
    </NameDialog>
  );
}
