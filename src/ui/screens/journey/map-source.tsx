// The two ways in for a Text Mapper map: a file, and a paste.
import type { VNode } from 'preact';
import { assertMapSize, type MapReading, readHexMap } from '../../../formats/hex-map/read';
import { TextField } from '../../kit/controls';
import { FormSheet } from '../../kit/form-sheet';
import { attempt } from '../../kit/messages';
import { openTextFile, type TextFile } from '../../kit/text-file';
import { useKeptText } from '../../session/kept';
import { DraftNotice } from '../../views/history/draft';

export interface OpenedMap {
  reading: MapReading;
  /** Missing for a paste. */
  source?: TextFile;
}

export async function openMapFile(file: File, encoding?: string): Promise<OpenedMap> {
  assertMapSize(file.size);
  const source = await openTextFile(file, encoding);
  return { reading: readHexMap(source.text), source };
}

interface PasteMapProps {
  onRead: (map: OpenedMap) => void;
  onClose: () => void;
}

export default function PasteMapSheet({ onRead, onClose }: PasteMapProps): VNode {
  const kept = useKeptText('map', 'paste');
  const { text } = kept.typed;
  async function read(): Promise<void> {
    const reading = await attempt(() => readHexMap(text));
    if (!reading) return;
    // The preview can still be cancelled.
    kept.discard();
    onClose();
    onRead({ reading });
  }
  return (
    <FormSheet title="Paste a map" action="Preview" onSubmit={read} onClose={onClose}>
      <TextField
        label="Map text"
        rows={6}
        placeholder={'0101 forest\n0102 village "Oakford"\n0101-0103 river'}
        value={text}
        onInput={kept.type}
      />
      <DraftNotice kept={kept} />
      <p class="hint">Text Mapper’s text, or an Obsidian note that holds it.</p>
    </FormSheet>
  );
}
