// The commands for meeting other players on a server.

import {argument, flag, option, optionalArgument, type ValuesOf} from '../../../cli/arguments/fields.ts';
import {asJson} from '../../../cli/arguments/options.ts';
import {duelRules} from '../../../cli/arguments/rule-options.ts';
import {anyText, UsageError, wholeNumber} from '../../../cli/arguments/value-types.ts';
import {type CommandsPart, command} from '../../../cli/command.ts';
import {gameCommand} from '../../../cli/commands/game-command.ts';
import {fail, printJson, printLines} from '../../../cli/io/output.ts';
import type {StartCommand} from '../../../client/actions.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import {declineChallenge, listInbox} from '../plain/inbox.ts';
import {printPresence} from '../plain/notifications.ts';
import {defaultTurnSeconds, turnSecondChoices} from '../timing.ts';
import {type CorrespondenceEntry, mostDays} from '../views.ts';

const [leastSeconds, mostSeconds] = [Math.min(...turnSecondChoices), Math.max(...turnSecondChoices)];

const offerFields = {
	terms: duelRules,
	clock: option(
		'--clock <number>',
		`seconds a turn, from ${leastSeconds} to ${mostSeconds}`,
		wholeNumber(leastSeconds, mostSeconds),
		defaultTurnSeconds,
	),
	watchers: flag('--watchers', 'let others watch'),
	days: option(
		'--days <number>',
		`play in your own time, within so many days, from 1 to ${mostDays}`,
		wholeNumber(1, mostDays),
	),
};

/** A challenge to the player with a name, or else a game with a code. */
function offerFrom({
	name,
	terms,
	clock,
	watchers,
	days,
}: ValuesOf<typeof offerFields> & {readonly name?: string}): StartCommand {
	const {rules, house, chosenHouse} = terms;
	if (days === undefined) {
		return {
			type: 'challenge',
			name,
			rules,
			house,
			pace: {turnSeconds: clock ?? defaultTurnSeconds},
			isPublic: watchers || undefined,
		};
	}

	if (watchers || clock !== undefined) {
		throw new UsageError('Choose --days, or any of --clock and --watchers, but not both');
	}

	// A mode that usually has shoot-again is played without it, unless that was asked for by name.
	return {type: 'challenge', name, pace: {days}, rules, house: chosenHouse ?? 'standard'};
}

function entryJson({id, opponent, needs, dueBy, result}: CorrespondenceEntry): object {
	return {
		id,
		opponent: opponent ?? null,
		needs: needs ?? null,
		dueBy: new Date(dueBy).toISOString(),
		result: result ?? null,
	};
}

const challengeId = argument('<game>', "the challenge's id, as inbox shows it", anyText);

const commands: CommandsPart = [
	gameCommand({
		name: 'lobby',
		description: 'meet the other players, and chat',
		where: 'server',
		fields: {},
		opens: (): StartCommand => ({type: 'followLobby', isFollowing: true}),
	}),
	command({
		name: 'who',
		description: 'list who is online, and the duels that can be watched',
		where: 'server',
		fields: {},
		async run({session, stdio}): Promise<number> {
			const presence = await session.send({type: 'who'});
			if (isRefusal(presence)) {
				return fail(stdio, presence);
			}

			printLines(stdio, printPresence(presence));
			return 0;
		},
	}),
	gameCommand({
		name: 'match',
		description: 'play a quick match against the next player',
		where: 'server',
		fields: {},
		opens: (): StartCommand => ({type: 'quickMatch'}),
	}),
	gameCommand({
		name: 'challenge',
		description: 'ask a player for a duel',
		where: 'server',
		fields: {
			...offerFields,
			name: argument('<name...>', 'their name; with --days, they need not be online', anyText),
		},
		opens: offerFrom,
	}),
	gameCommand({
		name: 'host',
		description: 'open a private game, and print its code',
		where: 'server',
		fields: offerFields,
		opens: offerFrom,
	}),
	gameCommand({
		name: 'watch',
		description: 'follow a duel',
		where: 'server',
		fields: {
			name: optionalArgument(
				'[name...]',
				"a player's name or a duel's id; the latest duel by default",
				anyText,
			),
		},
		opens: ({name}): StartCommand => ({type: 'watch', game: name || undefined}),
	}),
	gameCommand({
		name: 'join',
		description: "join a friend's private game",
		where: 'server',
		fields: {code: argument('<code>', 'the code that they were given', anyText)},
		opens: ({code}): StartCommand => ({type: 'join', code}),
	}),
	command({
		name: 'inbox',
		description: 'list your duels in your own time, and what each needs',
		where: 'server',
		fields: {json: asJson},
		async run({session, stdio}, {json}): Promise<number> {
			const answer = json
				? await session.send({type: 'correspondence'})
				: await listInbox(session, (lines) => printLines(stdio, lines));
			if (isRefusal(answer)) {
				return fail(stdio, answer);
			}

			if (answer) {
				printJson(stdio, answer.map(entryJson));
			}

			return 0;
		},
	}),
	gameCommand({
		name: 'accept',
		description: 'take up a challenge, hide your fleet and hunt',
		where: 'server',
		fields: {game: challengeId},
		opens: ({game}): StartCommand => ({type: 'acceptChallenge', game}),
	}),
	command({
		name: 'decline',
		description: 'turn a challenge down',
		where: 'server',
		fields: {game: challengeId},
		async run({session, stdio}, {game}): Promise<number> {
			const declined = await declineChallenge(session, game);
			if (isRefusal(declined)) {
				return fail(stdio, declined);
			}

			printLines(stdio, [declined]);
			return 0;
		},
	}),
];

export default commands;
