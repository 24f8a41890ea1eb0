import { BookOpen, Eye, Pause, SlidersHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Journey, journeyUnderWay } from '../../../engine/campaign/journey-state';
import { setForests } from '../../../engine/campaign/referee-commands';
import { pauseJourney, setJourneyOptions } from '../../../engine/journey/commands';
import { revealHexes, unseenImported } from '../../../engine/journey/prepare-commands';
import { setFinds, setLandforms, setTravelWeather } from '../../../engine/journey/switches';
import { USUAL_HOURS } from '../../../engine/journey/travel';
import { recordOf } from '../../../engine/lists';
import { TERRAIN_TABLES, TERRAINS } from '../../../engine/terrain/terrain';
import { counted } from '../../../engine/words';
import { Button } from '../../kit/button';
import { TextField, Toggle } from '../../kit/controls';
import { MenuItem } from '../../kit/menu';
import { Sheet } from '../../kit/sheet';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { useQuery } from '../../session/queries';

/** Some phones' number pads have only a comma. */
function numberTyped(text: string): number {
  return Number(text.replace(',', '.'));
}

function RatesForm({ journey, onSaved }: { journey: Journey; onSaved: () => void }): VNode {
  const { milesPerHex, hours = USUAL_HOURS, realDice } = journey;
  const [miles, setMiles] = useState(String(milesPerHex));
  const [typed, setTyped] = useState(recordOf(TERRAINS, (terrain) => String(hours[terrain])));

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    const rates = recordOf(TERRAINS, (terrain) => numberTyped(typed[terrain]));
    if (await play(setJourneyOptions({ milesPerHex: numberTyped(miles), hours: rates, realDice }))) onSaved();
  }

  return (
    <form class="stack" onSubmit={save}>
      <div class="journey-fields">
        <TextField label="Miles across a hex" inputMode="decimal" value={miles} onInput={setMiles} />
        {TERRAINS.map((terrain) => (
          <TextField
            key={terrain}
            label={`${TERRAIN_TABLES[terrain].name}, hours`}
            inputMode="decimal"
            value={typed[terrain]}
            onInput={(text) => setTyped((all) => ({ ...all, [terrain]: text }))}
          />
        ))}
      </div>
      <p class="hint">The hours are to enter one hex. Along a road it takes two thirds of them.</p>
      <Button submit>Save miles and hours</Button>
    </form>
  );
}

export function JourneyOptionsSheet({ journey, onClose }: { journey: Journey; onClose: () => void }): VNode {
  const { state } = useHead();
  const { forests = false, landforms = false, travelWeather = false, finds = false, terrains } = state.rules;
  const unseen = useQuery(unseenImported);
  return (
    <Sheet title="Journey options" onClose={onClose}>
      <div class="stack">
        <Toggle
          label="Real dice for checks"
          hint="When a check falls due, the app asks for yours."
          checked={journey.realDice ?? false}
          onChange={(realDice) => play(setJourneyOptions({ ...journey, realDice }))}
        />
        <ul class="menu">
          {unseen?.[0] && (
            <MenuItem
              icon={Eye}
              label="Reveal the whole map"
              hint={`Marks ${counted(unseen.length, 'imported hex', 'imported hexes')} as seen`}
              onClick={async () => (await play(revealHexes(unseen))) && onClose()}
            />
          )}
          {journeyUnderWay(state) && (
            <MenuItem
              icon={Pause}
              label="Pause the journey"
              hint="The map is kept, and draws make no hexes"
              onClick={async () => (await play(pauseJourney)) && onClose()}
            />
          )}
          <MenuItem
            icon={SlidersHorizontal}
            label="Referee’s controls"
            hint="Gentle pace, Frontier, country and climate"
            href="#/referee"
          />
          <MenuItem
            icon={BookOpen}
            label="Rules"
            hint="How the cards make the map"
            href="#/rules?topic=journey"
          />
        </ul>
        <div>
          <details class="fold">
            <summary>
              The journey’s own rules{' '}
              <small>{[forests, landforms, travelWeather, finds].filter(Boolean).length} of 4 on</small>
            </summary>
            <div class="stack">
              <Toggle
                label="Forests"
                hint={
                  terrains
                    ? 'The campaign’s Country or mapping outranks it.'
                    : 'Woods spread from Plain to Hills.'
                }
                checked={forests}
                onChange={(on) => play(setForests(on))}
              />
              <Toggle
                label="Landforms"
                hint="Ranges, coasts and named lands, seen before they are entered."
                checked={landforms}
                onChange={(on) => play(setLandforms(on))}
              />
              <Toggle
                label="Travel weather"
                hint="Fairer skies that clear overnight. A storm slows the march."
                checked={travelWeather}
                onChange={(on) => play(setTravelWeather(on))}
              />
              <Toggle
                label="Finds"
                hint="An Ace finds something, and settlements have people and rumours."
                checked={finds}
                onChange={(on) => play(setFinds(on))}
              />
            </div>
          </details>
          <details class="fold">
            <summary>
              Miles and hours <small>{counted(journey.milesPerHex, 'mile')} a hex</small>
            </summary>
            <RatesForm journey={journey} onSaved={onClose} />
          </details>
        </div>
      </div>
    </Sheet>
  );
}
