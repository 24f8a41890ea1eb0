import { Dices, FileSpreadsheet, FileText } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OwnTable } from '../../../engine/tables/draft';
import { csvSheet, foundryJson, markdownPage } from '../../../formats/tables/write';
import { fileNameOf } from '../../../platform/share';
import { ExportSheet } from '../../kit/export-sheet';
import { MenuItem } from '../../kit/menu';
import { Sheet } from '../../kit/sheet';

const FORMATS = [
  {
    label: 'Markdown',
    hint: 'For Obsidian’s Dice Roller, or any editor',
    icon: FileText,
    extension: 'md',
    type: 'text/markdown',
    write: markdownPage,
  },
  {
    label: 'CSV',
    hint: 'For a spreadsheet',
    icon: FileSpreadsheet,
    extension: 'csv',
    type: 'text/csv',
    write: csvSheet,
  },
  {
    label: 'Foundry JSON',
    hint: 'For Import Data on a roll table in Foundry VTT 13',
    icon: Dices,
    extension: 'json',
    type: 'application/json',
    write: (tables: readonly OwnTable[]) => tables.map(foundryJson).join(''),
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
    const { label, hint, extension, type, write } = format;
    const make = async (): Promise<{ file: File }> => ({
      file: new File([write(tables)], fileNameOf(name, extension), { type }),
    });
    return (
      <ExportSheet title={`Export as ${label}`} make={make} onClose={onClose}>
        {hint}.
      </ExportSheet>
    );
  }
  // Foundry takes one table from a file.
  const offered = FORMATS.filter(({ extension }) => extension !== 'json' || tables.length === 1);
  return (
    <Sheet title={`Export ${name}`} onClose={onClose}>
      <ul class="menu">
        {offered.map((each) => (
          <MenuItem
            key={each.label}
            icon={each.icon}
            label={each.label}
            hint={each.hint}
            onClick={() => setFormat(each)}
          />
        ))}
      </ul>
    </Sheet>
  );
}
