import type { EncounterPalette } from '../../../drawing/encounter/palette';

export const PALETTE: EncounterPalette = {
  ink: 'var(--ink)',
  soft: 'var(--edge)',
  line: 'var(--line)',
  paper: 'var(--card)',
  accent: 'var(--accent)',
  dark: 'var(--encounter-dark)',
  water: 'var(--encounter-water)',
};
