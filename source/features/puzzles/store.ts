import type {StorePart} from '../../storage/store-part.ts';
import {moveSolver} from './store/daily-solvers.ts';
import {PuzzleStore} from './store/puzzle-store.ts';

export default {
	stores: {puzzles: PuzzleStore},
	handOver: ({documents}, from, to): void => moveSolver(documents, from, to),
} satisfies StorePart;
