/** Any CSS colours. The page passes its own tokens, so that the pictures follow the theme. */
export interface EncounterPalette {
  ink: string;
  soft: string;
  line: string;
  paper: string;
  accent: string;
  dark: string;
  water: string;
}
