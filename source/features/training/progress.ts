/** A mistake of the player's own, as a shot of one of their games. */
export type OwnMistake = {readonly game: string; readonly shot: number};

/** `cost` is the chance of a hit that was given up, in all. */
export type MistakeTotal = {readonly kind: string; readonly mistakes: number; readonly cost: number};

/** How a player's training stands. */
export type Progress = {
	/** The mistakes not yet put right, in the order in which they will be set. */
	readonly ownMistakes: readonly OwnMistake[];
	/** The latest games whose mistakes have been taken in. */
	readonly studied: readonly string[];
	readonly levels: readonly {readonly topic: string; readonly level: number}[];
	/** In games and in training, the costliest first. */
	readonly mistakeTotals: readonly MistakeTotal[];
	readonly answered: number;
	readonly right: number;
	/** The latest right answers in a row. */
	readonly streak: number;
	readonly bestStreak: number;
};

export const noProgress: Progress = {
	ownMistakes: [],
	studied: [],
	levels: [],
	mistakeTotals: [],
	answered: 0,
	right: 0,
	streak: 0,
	bestStreak: 0,
};

export const topLevel = 10;
const mostOwnMistakes = 50;
const mostStudied = 50;

/** A change says only what happened, so that two copies of the game can each make theirs. */
export type ProgressChange = {readonly mistakeTotals: readonly MistakeTotal[]} & (
	| {readonly type: 'studied'; readonly game: string; readonly shots: readonly number[]}
	| {readonly type: 'answered'; readonly source: OwnMistake | string}
	/** Its game can no longer be read. */
	| {readonly type: 'lost'; readonly source: OwnMistake}
);

/** From 1 to `topLevel`. */
export function levelOf({levels}: Progress, topic: string): number {
	return levels.find((entry) => entry.topic === topic)?.level ?? 1;
}

/** How well a player trains: 100 times their mean level over the topics, so from 100 to 1,000. */
export function ratingOf(progress: Progress, topics: readonly string[]): number {
	return Math.round((100 * topics.reduce((sum, topic) => sum + levelOf(progress, topic), 0)) / topics.length);
}

function withMistakeTotals(before: readonly MistakeTotal[], added: readonly MistakeTotal[]): MistakeTotal[] {
	const totals = new Map<string, MistakeTotal>();
	for (const {kind, mistakes, cost} of [...before, ...added]) {
		const total = totals.get(kind) ?? {mistakes: 0, cost: 0};
		totals.set(kind, {kind, mistakes: total.mistakes + mistakes, cost: total.cost + cost});
	}

	return [...totals.values()].sort((a, b) => b.cost - a.cost);
}

function without(ownMistakes: readonly OwnMistake[], {game, shot}: OwnMistake): OwnMistake[] {
	return ownMistakes.filter((ownMistake) => ownMistake.game !== game || ownMistake.shot !== shot);
}

/** A topic goes up a level for a right answer, and down one for a wrong one. An own mistake stays until it is put right. */
function withAnswer(progress: Progress, source: OwnMistake | string, isRight: boolean): Progress {
	const streak = isRight ? progress.streak + 1 : 0;
	const counted = {
		...progress,
		streak,
		bestStreak: Math.max(progress.bestStreak, streak),
		answered: progress.answered + 1,
		right: progress.right + (isRight ? 1 : 0),
	};
	if (typeof source !== 'string') {
		return isRight ? {...counted, ownMistakes: without(progress.ownMistakes, source)} : counted;
	}

	const level = Math.max(1, Math.min(topLevel, levelOf(progress, source) + (isRight ? 1 : -1)));
	return {
		...counted,
		levels: [...progress.levels.filter(({topic}) => topic !== source), {topic: source, level}],
	};
}

export function withProgress(progress: Progress, change: ProgressChange): Progress {
	const mistakeTotals = withMistakeTotals(progress.mistakeTotals, change.mistakeTotals);
	switch (change.type) {
		case 'studied': {
			const {game, shots} = change;
			return progress.studied.includes(game)
				? progress
				: {
						...progress,
						mistakeTotals,
						studied: [game, ...progress.studied].slice(0, mostStudied),
						ownMistakes: [...progress.ownMistakes, ...shots.map((shot) => ({game, shot}))].slice(
							0,
							mostOwnMistakes,
						),
					};
		}

		case 'answered':
			return withAnswer({...progress, mistakeTotals}, change.source, change.mistakeTotals.length === 0);
		case 'lost':
			return {...progress, ownMistakes: without(progress.ownMistakes, change.source)};
	}
}
