// The ways out of the app for a file or a text.
import { Refusal } from '../engine/refusal';

const DOWNLOAD_GRACE_MS = 60_000;

export function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}

/** Only Chromium has this. Its share sheet refuses some files, and its `canShare` does not say so. */
const isChromium = (): boolean => 'userAgentData' in navigator;

const CHROMIUM_LARGEST_SHARE = 50 * 1024 * 1024;

/** Chromium takes no json or md file, so those go as text. */
export function shareable(file: File): File {
  if (!(isChromium() && /\.(json|md)$/.test(file.name))) return file;
  return new File([file], file.name.replace(/\w+$/, 'txt'), { type: 'text/plain' });
}

export function canShare(data: ShareData): boolean {
  if (isChromium() && data.files?.some(({ size }) => size > CHROMIUM_LARGEST_SHARE)) return false;
  return navigator.canShare?.(data) ?? false;
}

/** False if the player closed the share sheet. */
export async function share(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return false;
    throw new Refusal('The share sheet would not take that. Try another way.');
  }
}

/** There is no clipboard API at a plain-http address, but the old command still works there. */
function copyBySelection(text: string): boolean {
  const box = Object.assign(document.createElement('textarea'), {
    value: text,
    className: 'visually-hidden',
  });
  (document.querySelector('dialog[open]') ?? document.body).append(box);
  box.select();
  const copied = document.execCommand('copy');
  box.remove();
  return copied;
}

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) throw new Refusal('The browser would not copy that. Try another way.');
  }
}
