import { ArrowLeft } from 'lucide-preact';
import type { ComponentType, VNode } from 'preact';
import { choiceParam, linkTo } from '../../../formats/links/params';
import { Screen, type ScreenProps } from '../../kit/frame';
import { MenuItem } from '../../kit/menu';
import { TOPICS, type Topic } from './topics';
import './rules.css';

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
  const chosen = choiceParam(
    params,
    'topic',
    TOPICS.map(({ id }) => id),
  );
  const topic = TOPICS.find(({ id }) => id === chosen);
  return topic ? <Chapter topic={topic} Body={chapters[topic.id]} /> : <Contents />;
}
