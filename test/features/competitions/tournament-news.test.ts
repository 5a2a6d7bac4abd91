import {expect, test} from 'vitest';
import {describeOwnPlace} from '../../../source/features/competitions/text/tournaments.ts';
import {names, withCup} from '../../helpers/tournaments.ts';

/** Every sentence that a player's tournament screen shows, and every one that they are sent. */
function follow(session) {
	const sentences = [];
	session.listen(({type, text}) => type === 'news' && sentences.push(text.replace(/^Tournament /, '')));
	session.view('tournaments').subscribe(() => {
		const [summary] = session.view('tournaments').get();
		sentences.push(describeOwnPlace(summary, summary.own));
	});
	return sentences;
}

test.each(['knockout', 'swiss', 'round-robin'])(
	'whoever ends the last game of a %s is not told that others are on',
	async (format) => {
		const {cup, sessions, playRound} = await withCup(['ada', 'bob'], {format});
		const heard = [follow(sessions.ada), follow(sessions.bob)];
		await cup('start');
		await playRound();
		expect(heard[0]).toContain('You beat bob.');
		expect(heard.flat().join('\n')).not.toMatch(/still on/);
	},
);

test('whoever finishes first sees that other games are on', async () => {
	const {cup, sessions, playRound, pairings} = await withCup(names.slice(0, 4));
	await cup('start');
	const heard = follow(sessions[(await pairings())[0].first]);
	await playRound(1);
	expect(heard.join('\n')).toMatch(/You (beat|lost to) \w+\. Other games are still on\./);
});

test('whoever comes back during the last round is promised no next one', async () => {
	const {cup, sessions, connect, pass, pairings} = await withCup(names.slice(0, 4), {rounds: 2});
	sessions.ada.close();
	await cup('start');
	await cup('result', {
		winner: (await pairings()).find(({first, second}) => ![first, second].includes('ada')).first,
	});
	await pass(125);
	const ada = await connect('ada');
	await pass(0);
	const [summary] = ada.view('tournaments').get();
	expect(describeOwnPlace(summary, summary.own)).toMatch(/The last round was paired without you/);
});
