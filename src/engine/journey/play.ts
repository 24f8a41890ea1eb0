// The commands that take the place of Draw's own once a campaign has a journey. They load together, on demand.
export { returnOnJourney } from './commands';
export { setByHandOnJourney } from './hex-commands';
export { drawOnJourney, goBackOnJourney } from './move';
export { remakeHex } from './remake';
