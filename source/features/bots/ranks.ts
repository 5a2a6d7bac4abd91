// Ranks players only as finely as their games can tell them apart.

type Sample = {readonly games: number; readonly mean: number; readonly standardError: number};

/** Bounds the chance that luck alone splits a group of equals. The bound is loose: about 1 group in 100 is split. */
const luckBound = 0.05;

/** How far apart two means are, as a normal score. Student's t is converted, since it overstates a few games. */
function distance(a: Sample, b: Sample): number {
	const freedom = Math.min(a.games, b.games) - 1;
	if (freedom === 0 || a.mean === b.mean) {
		return 0;
	}

	const t = (a.mean - b.mean) / Math.hypot(a.standardError, b.standardError);
	return Math.sqrt((freedom - 0.5) * Math.log1p((t * t) / freedom));
}

/** Whether any two differ by more than luck explains. More pairs give luck more chances (Bonferroni). */
function differs(group: readonly Sample[]): boolean {
	const pairs = (group.length * (group.length - 1)) / 2;
	const limit = Math.sqrt(2 * Math.log(pairs / luckBound));
	return group.some((a, index) => group.slice(index + 1).some((b) => distance(a, b) > limit));
}

/** The rank of each player, given best first. A group that differs is cut at its widest gap, until none does. */
export function ranksOf(players: readonly Sample[], first = 1): number[] {
	if (!differs(players)) {
		return players.map(() => first);
	}

	const gaps = players.slice(1).map((player, above) => distance(players[above] as Sample, player));
	const cut = gaps.indexOf(Math.max(...gaps)) + 1;
	return [...ranksOf(players.slice(0, cut), first), ...ranksOf(players.slice(cut), first + cut)];
}
