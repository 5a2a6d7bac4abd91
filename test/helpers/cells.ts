import {parseLocation} from '../../source/engine/notation/notation.ts';

export const cell = (text) => parseLocation({rows: 15, columns: 15}, text);
