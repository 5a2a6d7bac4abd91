// What a feature lets a player leave and come back to, other than a game.
import {loadParts} from '../common/parts.ts';
import {isRefusal} from '../engine/refusal.ts';
import type {CommandContext, UnfinishedPart} from './with-session.ts';

type Found = {readonly part: UnfinishedPart; readonly id: string};

function loadUnfinishedParts({features}: CommandContext): Promise<UnfinishedPart[]> {
	return loadParts(features, ({unfinished}) => unfinished);
}

/** The feature that an id belongs to. It is unset for a game's id. */
export async function findUnfinished(context: CommandContext, id: string): Promise<Found | undefined> {
	const parts = await loadUnfinishedParts(context);
	const part = parts.find(({idPrefix}) => id.toLowerCase().startsWith(idPrefix));
	return part && {part, id};
}

/** What `resume` with no id opens, unless that is a game. */
export async function findLatestUnfinished(context: CommandContext): Promise<Found | undefined> {
	let newest: (Found & {readonly time: number}) | undefined;
	for (const part of await loadUnfinishedParts(context)) {
		const latest = await part.latest(context);
		if (latest && (!newest || latest.time > newest.time)) {
			newest = {part, ...latest};
		}
	}

	if (!newest) {
		return undefined;
	}

	const games = await context.session.send({type: 'unfinished'});
	if (isRefusal(games)) {
		return undefined;
	}

	// A script's lines are shots, so for a script a game comes first however old it is. So does a duel on the clock.
	const game = games.find(({policy}) => !policy.stage);
	const isGameFirst = game && (!context.stdio.isInteractive || game.policy.match || game.time >= newest.time);
	return isGameFirst ? undefined : newest;
}
