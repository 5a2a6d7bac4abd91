import type {Jobs} from '../types.ts';

/**
 * From the pool to a worker. For `start` and `resume`, the worker does one slice of work and sends one
 * reply.
 */
export type SliceRequest =
	| {
			readonly type: 'start';
			readonly id: number;
			readonly kind: keyof Jobs;
			readonly question: Jobs[keyof Jobs]['question'];
	  }
	| {readonly type: 'resume'; readonly id: number}
	| {readonly type: 'drop'; readonly id: number};

export type SliceResult =
	| {readonly type: 'paused'; readonly done: number}
	| {readonly type: 'answered'; readonly answer: unknown}
	| {readonly type: 'failed'; readonly error: unknown};
