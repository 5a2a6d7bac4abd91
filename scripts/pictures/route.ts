import type {PtyProcess} from '../harness/game-process.ts';

/** Plays a game that has been started, and calls `take` at each screen to be pictured. */
export type Route = (game: PtyProcess, take: (name: string) => Promise<void>) => Promise<void>;
