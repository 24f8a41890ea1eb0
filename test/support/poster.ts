import { drawPosterInSteps } from '../../src/drawing/journey/poster';
import { finishSteps } from '../../src/drawing/shape';

export const drawPoster = (poster, palette) => finishSteps(drawPosterInSteps(poster, palette));
