import { Dices, FileSpreadsheet, FileText, type LucideIcon, Sparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OwnTable } from '../../../engine/tables/draft';
import { fileNameOf } from '../../../formats/file-name';
import { exportedText, exportWarnings, TARGETS, type Target } from '../../../formats/tables/targets';
import { type Export, ExportSheet } from '../../kit/export-sheet';
import { MenuItem } from '../../kit/menu';
import { Sheet } from '../../kit/sheet';

const FORMATS: { label: string; hint: string; icon: LucideIcon; target: Target }[] = [
  {
    label: 'Markdown',
    hint: 'For Obsidian’s Dice Roller, or any editor',
    icon: FileText,
    target: TARGETS.markdown,
  },
  {
    label: 'Iron Vault oracle',
    hint: 'For the homebrew folder of Iron Vault',
    icon: Sparkles,
    target: TARGETS.ironVault,
  },
  { label: 'CSV', hint: 'For a spreadsheet', icon: FileSpreadsheet, target: TARGETS.csv },
  {
    label: 'Foundry JSON',
    hint: 'For Import Data on a roll table in Foundry VTT 13',
    icon: Dices,
    target: TARGETS.foundry,
  },
];

interface ExportProps {
  name: string;
  tables: readonly OwnTable[];
  onClose: () => void;
}

export function ExportTables({ name, tables, onClose }: ExportProps): VNode {
  const [format, setFormat] = useState<(typeof FORMATS)[number]>();
  if (format) {
    const { label, hint, target } = format;
    const fileName = fileNameOf(name, target.extension, target.suffix?.(name));
    const make = async (): Promise<Export> => ({
      file: new File([exportedText(target, tables)], fileName, { type: target.type }),
    });
    return (
      <ExportSheet title={`Export as ${label}`} make={make} onClose={onClose}>
        {hint}.
        {exportWarnings(target, tables).map((warning) => (
          <span key={warning} class="alert tables-warning" role="alert">
            {warning}
          </span>
        ))}
      </ExportSheet>
    );
  }
  const offered = FORMATS.filter(({ target }) => !target.isSingle || tables.length === 1);
  return (
    <Sheet title={`Export ${name}`} onClose={onClose}>
      <ul class="menu">
        {offered.map((each) => (
          <MenuItem key={each.label} {...each} onClick={() => setFormat(each)} />
        ))}
      </ul>
    </Sheet>
  );
}
