// Files arrive as Windows, Excel and old editors wrote them, with nothing but their bytes to say how.
import { Refusal } from '../engine/refusal';

/** What Excel and Notepad save in. With more to choose from, a short French table can be taken for Greek. */
export const ENCODINGS = [
  ...['UTF-8', 'UTF-16LE', 'UTF-16BE', 'SHIFT_JIS', 'GB18030', 'Big5', 'EUC-KR'],
  ...[1250, 1251, 1252, 1253, 1254, 1255].map((page) => `Windows-${page}`),
];

const SIGNATURES = [
  { start: 'PK\x03\x04', kind: 'a workbook, a Word document or a zip archive' },
  { start: '\xd0\xcf\x11\xe0', kind: 'an old Excel or Word file' },
  { start: '%PDF-', kind: 'a PDF' },
  { start: '{\\rtf', kind: 'rich text' },
];

export async function detectEncoding(bytes: Uint8Array): Promise<string> {
  const { chardet } = await import('jschardet');
  const includeEncodings = ['ascii', 'utf-16', ...ENCODINGS];
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length || 1 });
  // These are the library's names. TextDecoder's must give the byte order.
  if (encoding?.match(/^utf-16/i)) return `UTF-16${/be$/.test(encoding) || bytes[0] === 0xfe ? 'B' : 'L'}E`;
  return ENCODINGS.find((each) => each === encoding) ?? 'UTF-8';
}

/** Drops a byte-order mark, and refuses a file that is not text. */
export function decodeText(bytes: Uint8Array, encoding: string): string {
  const opening = String.fromCharCode(...bytes.subarray(0, 8));
  const known = SIGNATURES.find(({ start }) => opening.startsWith(start));
  if (known) throw new Refusal(`This file is ${known.kind}, not plain text.`);
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes('\0'))
    throw new Refusal(`This file has NUL bytes in it, so it is not text in ${encoding}.`);
  return text;
}
