/** Work on stored games that has been decided on. It is written down first, so that a kill only puts it off. */
export type PendingOperation =
	| {readonly type: 'merge'; readonly from: string; readonly into: string}
	| {
			readonly type: 'strike';
			readonly game: string;
			readonly players: readonly string[];
			readonly isStruck: boolean;
	  };

/** Who is who on a server. A key that it does not mention is a player by itself, with the key's own id. */
export type Roster = {
	readonly keys: readonly {readonly key: string; readonly player: string}[];
	/** One that is no longer in the authorized keys is remembered, for the day when a lost key is replaced. */
	readonly labels: readonly {readonly name: string; readonly player: string; readonly isListed: boolean}[];
	readonly banned: readonly string[];
	readonly pendingOperations: readonly PendingOperation[];
};

export const emptyRoster: Roster = {keys: [], labels: [], banned: [], pendingOperations: []};

/** A name in the authorized keys, and the ids of the keys that bear it. */
export type Label = {readonly name: string; readonly keys: readonly string[]};

export function isSameName(one: string, other: string): boolean {
	return one.toLowerCase() === other.toLowerCase();
}

export function playerOf({keys}: Roster, key: string): string {
	return keys.find((link) => link.key === key)?.player ?? key;
}

/** The name that the authorized keys fix for a player. */
export function labelOf({labels}: Roster, player: string): string | undefined {
	return labels.find((label) => label.player === player && label.isListed)?.name;
}

function withKey(roster: Roster, key: string, player: string): Roster {
	const others = roster.keys.filter((link) => link.key !== key);
	return playerOf(roster, key) === player
		? roster
		: {...roster, keys: key === player ? others : [...others, {key, player}]};
}

/** One player becomes part of another, with their keys, their games and any ban. */
function withMerge(roster: Roster, from: string, into: string): Roster {
	const moved = (player: string): string => (player === from ? into : player);
	const keys = roster.keys.map(({key, player}) => ({key, player: moved(player)}));
	return {
		keys: keys.some(({key}) => key === from) ? keys : [...keys, {key: from, player: into}],
		labels: roster.labels.filter(({player}) => player !== from),
		banned: [...new Set(roster.banned.map(moved))],
		pendingOperations: [...roster.pendingOperations, {type: 'merge', from, into}],
	};
}

export type Newcomers = {hasPlayed(player: string): boolean; freshId(): string};

/** Gives a key to a player. Whoever it has played as comes with it, unless they are listed under another label. */
export function withLink(roster: Roster, key: string, player: string, {hasPlayed}: Newcomers): Roster {
	const former = playerOf(roster, key);
	const comes = former !== player && hasPlayed(former) && labelOf(roster, former) === undefined;
	return withKey(comes ? withMerge(roster, former, player) : roster, key, player);
}

/** The roster as a list of labels has it. */
export function withLabels(before: Roster, listed: readonly Label[], newcomers: Newcomers): Roster {
	const labels = before.labels.map((label) => {
		const name = listed.find((other) => isSameName(other.name, label.name))?.name;
		return {...label, name: name ?? label.name, isListed: name !== undefined};
	});
	let roster: Roster = {...before, labels};
	for (const {name, keys} of listed) {
		const known = roster.labels.find((label) => label.name === name)?.player;
		const free = keys.map((key) => playerOf(roster, key)).filter((id) => labelOf(roster, id) === undefined);
		const player = known ?? free.find(newcomers.hasPlayed) ?? free[0] ?? newcomers.freshId();
		if (known === undefined) {
			const others = roster.labels.filter((label) => label.player !== player);
			roster = {...roster, labels: [...others, {name, player, isListed: true}]};
		}

		roster = keys.reduce((linked, key) => withLink(linked, key, player, newcomers), roster);
	}

	return roster;
}
