/** File systems count bytes, up to 255, and a letter can take four. */
const MOST_LETTERS = 55;

/** A player's name for something, made safe for any file system. Hindi and Thai need their combining marks. */
export function fileNameOf(name: string, extension: string, suffix = ''): string {
  const words = name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-');
  const stem = [...words].slice(0, MOST_LETTERS).join('').replace(/^-|-$/g, '');
  return `${stem || 'untitled'}${suffix && `-${suffix}`}.${extension}`;
}
