import { computed, effect, signal } from '@preact/signals';
import { preference } from './preferences';

export const themeChoice = preference('theme', ['auto', 'light', 'dark']);

const darkQuery = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = signal(darkQuery.matches);
darkQuery.addEventListener('change', ({ matches }) => {
  systemIsDark.value = matches;
});

/** Drawings take their palette from this, since an exported SVG has no CSS variables. */
export const theme = computed<'light' | 'dark'>(() => {
  if (themeChoice.value !== 'auto') return themeChoice.value;
  return systemIsDark.value ? 'dark' : 'light';
});

effect(() => {
  // As served, the page follows the system.
  if (themeChoice.value === 'auto' && !document.documentElement.dataset.theme) return;
  document.documentElement.dataset.theme = themeChoice.value;
  for (const statusBar of document.querySelectorAll<HTMLMetaElement>('[name=theme-color]')) {
    statusBar.content = theme.value === 'dark' ? '#14120f' : '#f4ecda';
  }
});
