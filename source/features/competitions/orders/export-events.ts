import {cannotBeRead, incomplete} from '../../../admin/exports/refusals.ts';
import type {ExportSource} from '../../../admin/exports/source.ts';
import type {Row} from '../../../admin/report.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import {isRefusal, refuse} from '../../../engine/refusal.ts';
import {ranksOf} from '../../../scoring/scores.ts';
import type {TimedEvent} from '../scoring/marks.ts';
import {eventFor, isOpen, type MarkedPlayer, markOf, standingsOf} from '../scoring/marks.ts';
import {isSuspect, meanSkill} from '../scoring/skill.ts';

export type EventChoices = {readonly event?: string; readonly everyone?: boolean};

/** Each player's attempts, read from their own games. The event's table only says who takes part. */
async function entrantsOf(
	{host: {scoreAdjuster, resources}, storage, names}: ExportSource,
	event: TimedEvent,
): Promise<MarkedPlayer[] | Refusal> {
	const entrants: MarkedPlayer[] = [];
	for (const {player, unfinished} of await storage.events.marked(event, resources.clock.now())) {
		// An adjusted score may still be on its way, or a kill may have cut its work short.
		scoreAdjuster.catchUp(player);
		await scoreAdjuster.caughtUp(player);
		const attempts = await storage.events.checkedAttempts(player, event.id);
		if (!attempts) {
			return refuse(
				`The mark of ${names.get(player) ?? player} in ${event.name} could not be worked out and saved; is the disk full?`,
			);
		}

		entrants.push({player, attempts, unfinished});
	}

	return entrants;
}

export async function eventRows(source: ExportSource, choices: EventChoices): Promise<Row[] | Refusal> {
	const {
		host: {offers, resources},
		storage,
		names,
	} = source;
	// The host has the events in memory, but only reading them again tells of a file that it could not read.
	await storage.competitions.club();
	const damaged = await storage.competitions.damagedFiles();
	if (damaged.length > 0) {
		return incomplete(cannotBeRead(damaged));
	}

	const {events} = offers.competitions;
	const chosen = choices.event === undefined ? undefined : events.find(choices.event);
	if (isRefusal(chosen)) {
		return chosen;
	}

	const pupils = choices.everyone ? await storage.passes.listedPlayers() : [];
	const rows: Row[] = [];
	for (const event of chosen ? [chosen] : events.all.toReversed()) {
		const entrants = await entrantsOf(source, event);
		if (isRefusal(entrants)) {
			return entrants;
		}

		const entered = new Set(entrants.map(({player}) => player));
		const absent = pupils
			.filter((player) => !entered.has(player) && offers.classes.isFor(event, player))
			.map((player) => ({player, attempts: []}));
		const now = resources.clock.now();
		const standings = standingsOf(event, [...entrants, ...absent], now);
		const ranks = ranksOf(standings, markOf);
		for (const [index, standing] of standings.entries()) {
			const {player, finished, forfeited} = standing;
			const games = finished > 0 ? await offers.skills.of(event, player) : [];
			rows.push({
				event: event.name,
				rank: standing.mean === undefined ? null : (ranks[index] ?? null),
				name: names.get(player) ?? player,
				meanAdjustedShots: markOf(standing),
				finished,
				forfeited,
				games: event.games,
				open: isOpen(eventFor(event, player), now),
				skill: meanSkill(games),
				suspect: isSuspect(games),
			});
		}
	}

	return rows;
}
