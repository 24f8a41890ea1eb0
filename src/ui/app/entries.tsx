// The Journal screen, with the icon and the view that each kind of entry has in it.
import {
  Castle,
  CircleCheck,
  CircleHelp,
  Clock,
  Compass,
  Dices,
  Eraser,
  Flag,
  Footprints,
  LandPlot,
  Map as MapIcon,
  MapPin,
  PenLine,
  Route,
  Scale,
  Shuffle,
  SlidersHorizontal,
  Spade,
  Sunrise,
  Swords,
  Telescope,
  Tent,
  Users,
} from 'lucide-preact';
import type { VNode } from 'preact';
import type { ScreenProps } from '../kit/frame';
import { lazy } from '../kit/lazy';
import { type EntryLooks, Looks } from '../screens/journal/row';
import { JournalScreen } from '../screens/journal/screen';

const scene = lazy(() => import('../screens/draw/entry'));
const encounter = lazy(() => import('../screens/encounter/results'));
const battle = lazy(() => import('../screens/battle/battle-view'));

const LOOKS: EntryLooks = {
  draw: { icon: Spade, View: scene },
  move: { icon: Footprints, View: scene },
  camp: { icon: Tent, View: scene },
  journey: { icon: Route },
  find: { icon: Telescope },
  lead: { icon: CircleHelp },
  note: { icon: PenLine },
  set: { icon: SlidersHorizontal, View: scene },
  return: { icon: MapPin, View: scene },
  correction: { icon: Eraser, View: scene },
  shuffle: { icon: Shuffle },
  rules: { icon: Scale },
  time: { icon: Clock },
  field: { icon: MapIcon, View: lazy(() => import('../screens/field/field-view')) },
  region: { icon: Compass },
  day: { icon: Sunrise, View: encounter },
  encounter: { icon: Swords, View: encounter },
  ending: { icon: CircleCheck },
  lair: { icon: Castle, View: encounter },
  battle: { icon: Flag, View: battle },
  forces: { icon: Users, View: battle },
  area: { icon: LandPlot, View: lazy(() => import('../screens/area/board-view')) },
  roll: { icon: Dices, View: lazy(() => import('../screens/tables/result')) },
};

export default function Journal({ params }: ScreenProps): VNode {
  return (
    <Looks.Provider value={LOOKS}>
      <JournalScreen params={params} />
    </Looks.Provider>
  );
}
