import { draw } from '../../src/engine/play/draw';

export const drawCards = draw({});

export const enterCards = (tens, ones, d100 = undefined) => draw({ entered: [tens, ones], d100 });
