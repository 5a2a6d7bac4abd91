import {printLocation} from '../../engine/notation.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {printReview} from '../../plain/review.ts';
import {fail, printJson, printLines} from '../output.ts';
import type {ReviewRequest} from '../request.ts';
import {show} from '../show.ts';
import type {Visit} from '../visit.ts';

export async function runReview(visit: Visit, request: ReviewRequest): Promise<number> {
	const {session, stdio, terminal} = visit;
	const game = await session.send({type: 'finished', game: request.game});
	if (isRefusal(game)) {
		return fail(stdio, game);
	}

	if (terminal) {
		return show(visit, terminal, {review: game});
	}

	const [shooter] = game.shooters;
	const answer = shooter
		? await session.work({type: 'review', game: game.id, side: shooter.side})
		: refuse(`No shots were fired in game ${game.id}`);
	if (isRefusal(answer)) {
		return fail(stdio, answer);
	}

	const {review} = answer;
	if (request.json) {
		const {accuracy, luck, par} = review;
		const shots = review.shots.map(({shot, chance, best, bestChance, grade}) => ({
			cell: printLocation(shot.location),
			result: shot.result,
			chance,
			best: printLocation(best),
			bestChance,
			grade,
		}));
		printJson(stdio, {id: game.id, mode: game.key, accuracy, luck, par, shots});
	} else {
		printLines(stdio, printReview(game, review));
	}

	return 0;
}
