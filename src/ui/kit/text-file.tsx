// A player's file as text. Its code page is a guess, so the player is shown the words that depend on it.
import type { VNode } from 'preact';
import { listed } from '../../engine/words';
import { decodeText, detectEncoding, ENCODINGS } from '../../formats/text';
import { loadScript } from '../../platform/scripts';
import { Select } from './controls';

const SCRIPTS: Record<string, string> = {
  SHIFT_JIS: 'Japanese',
  GB18030: 'Simplified Chinese',
  Big5: 'Traditional Chinese',
  'EUC-KR': 'Korean',
  'Windows-1250': 'Central European',
  'Windows-1251': 'Cyrillic',
  'Windows-1252': 'Western European',
  'Windows-1253': 'Greek',
  'Windows-1254': 'Turkish',
  'Windows-1255': 'Hebrew',
};
/** Dashes and quotation marks are left out, since the code pages agree on them. */
const WORD_BEYOND_ASCII = /\p{L}{0,12}[^\p{ASCII}\p{P}\s]\p{L}{0,12}/gu;
const SAMPLE_WORDS = 3;

export interface TextFile {
  file: File;
  encoding: string;
  text: string;
}

/** With no encoding, it is detected. */
export async function openTextFile(file: File, chosen?: string): Promise<TextFile> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = chosen ?? (await loadScript(() => detectEncoding(bytes)));
  return { file, encoding, text: decodeText(bytes, encoding) };
}

export function describeEncoding(encoding: string): string {
  return `${SCRIPTS[encoding] ?? 'Unicode'} (${encoding})`;
}

/** Nothing for Unicode, which is no guess. The first accent may lie far below the rows that a preview shows. */
export function askToCheckLetters(text: string, encoding = 'UTF-8'): string | undefined {
  if (!SCRIPTS[encoding]) return undefined;
  const words = new Set<string>();
  for (const [word] of text.matchAll(WORD_BEYOND_ASCII)) if (words.add(word).size === SAMPLE_WORDS) break;
  return words.size > 0
    ? `Check the letters in ${listed([...words].map((word) => `“${word}”`))}.`
    : undefined;
}

export function EncodingSelect(props: {
  value: string | undefined;
  onChange: (encoding: string) => unknown;
}): VNode {
  return <Select label="The file’s encoding is" options={ENCODINGS} describe={describeEncoding} {...props} />;
}
