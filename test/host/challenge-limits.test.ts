import {expect, test} from 'vitest';
import {administered} from '../helpers/admin.ts';
import {challenge} from '../helpers/correspondence.ts';
import {brisk, liveChallenge} from '../helpers/matches.ts';
import {names} from '../helpers/tournaments.ts';

async function live(session, name) {
	const refusal = await session.send(liveChallenge(brisk, name));
	await session.send({type: 'stopWaiting'});
	return refusal;
}

const paces = [
	['live', [live]],
	['by days', [challenge]],
	['of both paces', [live, challenge]],
];

async function gather(count) {
	const place = administered();
	const sessions = [];
	for (const name of names.slice(0, count)) {
		sessions.push(await place.withKey(name));
	}

	return {...place, sessions};
}

test.each(paces)('a player can send six challenges %s in two minutes', async (_, ways) => {
	const {sessions, clock} = await gather(8);
	const refusals = [];
	for (const [index, name] of names.slice(1, 8).entries()) {
		refusals.push((await ways[index % ways.length](sessions[0], name))?.refused);
	}

	expect(refusals).toEqual([
		...new Array(6).fill(undefined),
		'You have made enough challenges for now; try again in 2 minutes',
	]);
	await clock.advance(120);
	expect((await ways[0](sessions[0], names[7]))?.refused).toBeUndefined();
});

test.each(paces)('a player is sent four challenges %s in two minutes', async (_, ways) => {
	const {sessions} = await gather(6);
	const refusals = [];
	for (const [index, session] of sessions.slice(1).entries()) {
		refusals.push((await ways[index % ways.length](session, 'ada'))?.refused);
	}

	expect(refusals).toEqual([
		...new Array(4).fill(undefined),
		'ada has been challenged enough for now; try again in 2 minutes',
	]);
});
