import {fitText, textWidth} from '../../../terminal/output/text-width.ts';
import type {Piece} from '../../../ui/piece.ts';
import type {Tone} from '../../../ui/theme.ts';
import {ordinal} from '../text/tournaments.ts';

export type Placed = {
	readonly rank: number | undefined;
	readonly name: string;
	/** What earned the place, such as `3 points`. */
	readonly result: string;
	readonly isOwn?: boolean;
};

const steps: readonly {readonly rank: number; readonly height: number; readonly tone: Tone}[] = [
	{rank: 2, height: 3, tone: 'ship'},
	{rank: 1, height: 5, tone: 'selected'},
	{rank: 3, height: 2, tone: 'flame'},
];
const widestStep = 22;
const mostOnAStep = 3;

function centred(text: string, width: number, tone: Tone): Piece {
	const shown = fitText(text, width).trimEnd();
	return {text: fitText(' '.repeat(Math.floor((width - textWidth(shown)) / 2)) + shown, width), tone};
}

/** The first three places on steps, with the names above them. Those who tie share a step. */
export function podiumRows(standings: readonly Placed[], width: number): Piece[][] {
	const taken = steps
		.map((step) => ({...step, players: standings.filter(({rank}) => rank === step.rank)}))
		.filter(({players}) => players.length > 0);
	const stepWidth = Math.min(widestStep, Math.floor((width + 1) / taken.length) - 1);
	// Each is listed from the floor up.
	const stacks = taken.map(({rank, height, tone, players}): Piece[] => {
		const named = players.length > mostOnAStep ? players.slice(0, mostOnAStep - 1) : players;
		const face = Array.from(
			{length: height},
			(_, y) => [ordinal(rank), players[0]?.result][y - Math.floor((height - 1) / 3)] ?? '',
		);
		return [
			...named.map(({name, isOwn}) => centred(name, stepWidth, isOwn ? 'accent' : 'strong')),
			...(named.length < players.length
				? [centred(`and ${players.length - named.length} more`, stepWidth, 'muted')]
				: []),
			...face.map((text) => centred(text, stepWidth, tone)),
		].reverse();
	});
	const margin = Math.floor((width + 1 - stacks.length * (stepWidth + 1)) / 2);
	return Array.from({length: Math.max(0, ...stacks.map(({length}) => length))}, (_, y) =>
		stacks.flatMap((stack, x) => [
			centred('', x === 0 ? margin : 1, 'plain'),
			stack[y] ?? centred('', stepWidth, 'plain'),
		]),
	).reverse();
}
