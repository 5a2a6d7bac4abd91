import {expect, test} from 'vitest';
import {GuessQueue} from '../../../source/features/accounts/host/guess-queue.ts';
import {fakeClock} from '../../helpers/clock.ts';

const {signal} = new AbortController();

test('a prankster gets two guesses a second, and a class at the same address goes ahead of them', async () => {
	const clock = fakeClock();
	const queue = new GuessQueue(clock);
	let [wrong, admitted] = [0, 0];
	for (let connection = 0; connection < 200; connection++) {
		void (async () => {
			for (let earlierWrong = 0; ; earlierWrong++) {
				await queue.guess({address: 'school', signal, earlierWrong}, async () => void wrong++);
			}
		})();
	}

	await new Promise(setImmediate);
	await clock.advance(600);
	expect(wrong).toBe(100 + 2 * 600);

	for (let pupil = 0; pupil < 40; pupil++) {
		void queue.guess({address: 'school', signal, earlierWrong: 0}, async () => ++admitted);
	}

	await clock.advance(1);
	expect(admitted).toBe(40);
});
