import type { VNode } from 'preact';
import { allPlaces } from '../../../engine/campaign/places';
import type { Progress } from '../../../formats/backup/parts';
import { fileNameOf } from '../../../formats/file-name';
import { journalMarkdown } from '../../../formats/journal-markdown';
import { type Export, ExportSheet } from '../../kit/export-sheet';
import { openHead } from '../../session/campaign';
import { readWholeJournal } from '../../session/journal';
import { ask } from '../../session/queries';

async function makeMarkdown(progress: Progress): Promise<Export> {
  const head = openHead();
  const text = await journalMarkdown(head.name, readWholeJournal(progress), await ask(allPlaces));
  return {
    file: new File([text], fileNameOf(head.name, 'md', 'referee-journal'), { type: 'text/markdown' }),
  };
}

export default function MarkdownSheet({ onClose }: { onClose: () => void }): VNode {
  return (
    <ExportSheet title="Export as Markdown" make={makeMarkdown} onClose={onClose}>
      The whole journal from its first day, with your notes and places, for Obsidian or any editor. It is the
      referee’s copy, with every secret, and is for reading: to move a campaign, make a backup.
    </ExportSheet>
  );
}
