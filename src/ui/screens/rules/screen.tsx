import {
  ArrowLeft,
  Crosshair,
  Flag,
  type LucideIcon,
  Map as MapIcon,
  Route,
  Spade,
  Swords,
  Telescope,
} from 'lucide-preact';
import type { ComponentType, VNode } from 'preact';
import { choiceParam, linkTo } from '../../../formats/links/params';
import { Screen, type ScreenProps } from '../../kit/frame';
import { MenuItem } from '../../kit/menu';
import './rules.css';

interface Topic {
  id: 'scene' | 'journey' | 'finds' | 'field' | 'encounter' | 'battle' | 'area';
  icon: LucideIcon;
  title: string;
  about: string;
  credit: string;
}

const TOPICS: Topic[] = [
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

export type Chapters = Record<Topic['id'], ComponentType>;

function Chapter({ topic, Body }: { topic: Topic; Body: ComponentType }): VNode {
  return (
    <Screen
      title={topic.title}
      tools={
        <a class="button quiet" href="#/rules">
          <ArrowLeft size={18} aria-hidden />
          All rules
        </a>
      }
    >
      <article class="stack chapter">
        <p class="hint">In our own words, after {topic.credit}.</p>
        <Body />
      </article>
    </Screen>
  );
}

function Contents(): VNode {
  return (
    <Screen title="Rules">
      <div class="stack">
        <ul class="menu">
          {TOPICS.map(({ id, icon, title, about }) => (
            <MenuItem key={id} icon={icon} label={title} hint={about} href={linkTo('rules', { topic: id })} />
          ))}
        </ul>
        <p class="hint">
          Where a source is silent or garbled we chose a reading, and each is marked{' '}
          <span class="badge">Our reading</span>.
        </p>
        <h2>Credits</h2>
        <dl class="stack">
          {TOPICS.map(({ id, title, credit }) => (
            <div key={id}>
              <dt class="label">{title}</dt>
              <dd>{credit}</dd>
            </div>
          ))}
        </dl>
        <p class="hint">
          The tables and numbers are their authors’. The words, the pictures and the creature lists are the
          app’s own. Icons are from Lucide.
        </p>
      </div>
    </Screen>
  );
}

export function RulesScreen({ params, chapters }: ScreenProps & { chapters: Chapters }): VNode {
  const ids = TOPICS.map(({ id }) => id);
  const chosen = choiceParam(params, 'topic', ids);
  const topic = TOPICS.find(({ id }) => id === chosen);
  return topic ? <Chapter topic={topic} Body={chapters[topic.id]} /> : <Contents />;
}
