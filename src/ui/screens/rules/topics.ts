import {
  Crosshair,
  Flag,
  type LucideIcon,
  Map as MapIcon,
  Route,
  Spade,
  Swords,
  Telescope,
} from 'lucide-preact';

export interface Topic {
  id: 'scene' | 'journey' | 'finds' | 'field' | 'encounter' | 'battle' | 'area';
  icon: LucideIcon;
  title: string;
  about: string;
  credit: string;
}

export const TOPICS: Topic[] = [
  {
    id: 'scene',
    icon: Spade,
    title: 'Cards and trackers',
    about: 'How two cards make a scene',
    credit: '“Environment”, Errantry (C-Side Media wiki)',
  },
  {
    id: 'journey',
    icon: Route,
    title: 'The journey',
    about: 'A hex map from the draws, the clock and Camp',
    credit: 'The app’s own rules',
  },
  {
    id: 'finds',
    icon: Telescope,
    title: 'Finds and leads',
    about: 'What an Ace finds, settlements and rumours',
    credit: 'The app’s own rules',
  },
  {
    id: 'field',
    icon: MapIcon,
    title: 'The encounter field',
    about: 'The ground where a fight happens',
    credit: 'Daniel Clifton, “Designing for Unique Wilderness Encounters”, The Dragon #10',
  },
  {
    id: 'encounter',
    icon: Swords,
    title: 'Encounters and lairs',
    about: 'Whether anything comes, and what',
    credit: 'The Hekselannen tables, Donjon Lands',
  },
  {
    id: 'battle',
    icon: Flag,
    title: 'The diced battle table',
    about: 'A wargame table and the entry of forces',
    credit: 'Wargamer’s Newsletter #121 (1972)',
  },
  {
    id: 'area',
    icon: Crosshair,
    title: 'Campaign areas',
    about: 'A legal board from three types of terrain',
    credit: 'Terrain in Hordes of the Things campaigns, The Stronghold',
  },
];
