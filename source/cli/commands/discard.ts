import {isRefusal} from '../../engine/refusal.ts';
import type {DiscardRequest} from '../arguments/request.ts';
import {fail, printLines} from '../io/output.ts';
import type {CommandContext} from '../with-session.ts';

export async function runDiscard({session, stdio}: CommandContext, request: DiscardRequest): Promise<number> {
	const game = request.game.toLowerCase();
	const unfinished = await session.send({type: 'unfinished'});
	const isDuel = !isRefusal(unfinished) && unfinished.some(({id, policy}) => id === game && policy.duel);
	const refusal = await session.send({type: 'giveUp', game});
	if (refusal) {
		return fail(stdio, refusal);
	}

	printLines(stdio, [isDuel ? `You resigned game ${game}.` : `Game ${game} discarded.`]);
	return 0;
}

export async function runForget({session, stdio}: CommandContext): Promise<number> {
	const refusal = await session.send({type: 'forgetDuels'});
	if (refusal) {
		return fail(stdio, refusal);
	}

	printLines(stdio, ['Nemesis has forgotten your duels.']);
	return 0;
}
