import {moveSolver} from '../../storage/puzzles/daily-solvers.ts';
import {PuzzleStore} from '../../storage/puzzles/puzzle-store.ts';
import type {StorePart} from '../../storage/store-part.ts';

export default {
	stores: {puzzles: PuzzleStore},
	handOver: ({documents}, from, to): void => moveSolver(documents, from, to),
} satisfies StorePart;
