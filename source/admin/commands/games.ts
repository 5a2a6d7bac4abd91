import * as z from 'zod/mini';
import {text} from '../../common/schemas.ts';
import {type GameRecord, playersOf} from '../../engine/game/record.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../engine/refusal.ts';
import {findPlayer} from '../accounts/find-player.ts';
import type {AdminContext} from '../context.ts';
import {order} from '../context.ts';
import type {Report} from '../report.ts';

type Asked = {readonly game: string; readonly player?: string};

async function findGame(
	context: AdminContext,
	asked: Asked,
): Promise<{record: GameRecord; player: string} | Refusal> {
	const {storage} = context.accounts;
	const id = asked.game.trim().toLowerCase();
	const named = asked.player === undefined ? undefined : await findPlayer(context, asked.player);
	if (isRefusal(named)) {
		return named;
	}

	const holders = named ? [named.id] : await storage('playersWithGame', id);
	const record = holders[0] === undefined ? undefined : await storage('finishedGame', holders[0], id);
	if (!record) {
		return refuse(
			`${named?.name ?? 'Nobody'} has ${named ? 'no' : 'a'} finished game with the id ${quote(asked.game)}`,
		);
	}

	// Everybody's first attempt at a daily board has the day for its id.
	return holders.every((holder) => playersOf(record).includes(holder))
		? {record, player: named?.id ?? playersOf(record)[0] ?? ''}
		: refuse(`${holders.length} players have a game with the id ${id}; say whose with --player NAME`);
}

async function setStruck(context: AdminContext, asked: Asked, isStruck: boolean): Promise<Report | Refusal> {
	const found = await findGame(context, asked);
	if (isRefusal(found)) {
		return found;
	}

	const {id, contestants} = found.record;
	const warnings = await context.accounts.change((storage) =>
		storage('addPendingOperation', {type: 'strike', game: id, players: playersOf(found.record), isStruck}),
	);
	const game = `Game ${id} (${contestants.map(({name}) => name).join(' v ')})`;
	return {
		warnings,
		lines: [isStruck ? `${game} is out of every table. Nothing was deleted.` : `${game} counts again.`],
	};
}

const gameFields = (): {game: z.ZodMiniString; player: z.ZodMiniOptional<z.ZodMiniString>} => ({
	game: text(),
	player: z.optional(text()),
});

export const gameOrders = {
	strike: order(gameFields, (context, asked) => setStruck(context, asked, true)),
	unstrike: order(gameFields, (context, asked) => setStruck(context, asked, false)),
	review: order(gameFields, async (context, asked) => {
		const game = await findGame(context, asked);
		return isRefusal(game) ? game : {game};
	}),
};
