// Draw's commands as they act on a journey, gathered to load together. With no journey they do as Draw's own do.
export { returnOnJourney } from './commands';
export { setByHandOnJourney } from './hex-commands';
export { drawOnJourney, goBackOnJourney } from './move';
export { correctOnJourney } from './remake';
