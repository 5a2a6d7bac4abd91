/** Games that took from `from` to `to` shots, both included. */
type Bucket = {readonly from: number; readonly to: number; readonly games: number};

const roundSpans = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** Groups games by their shots into at most `most` buckets, each a round number wide. */
export function bucketsOf(gamesByShots: ReadonlyMap<number, number>, most: number): Bucket[] {
	const tallies = [...gamesByShots];
	const least = Math.min(...gamesByShots.keys());
	const greatest = Math.max(...gamesByShots.keys());
	const countFor = (width: number): number => Math.floor(greatest / width) - Math.floor(least / width) + 1;
	const span = roundSpans.find((width) => countFor(width) <= most) ?? greatest + 1;
	return Array.from({length: countFor(span)}, (_, index) => {
		const from = (Math.floor(least / span) + index) * span;
		const inside = tallies.filter(([shots]) => shots >= from && shots < from + span);
		return {from, to: from + span - 1, games: inside.reduce((sum, [, games]) => sum + games, 0)};
	});
}
