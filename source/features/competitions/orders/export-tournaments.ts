import type {ExportSource} from '../../../admin/exports/source.ts';
import {cannotBeRead, incomplete} from '../../../admin/exports/source.ts';
import type {Row} from '../../../admin/report.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import {viewTournament} from '../host/tournaments/views.ts';
import type {TournamentView} from '../protocol/tournaments.ts';
import {pairingsJson} from '../text/tournament-json.ts';

/** Every tournament as it stands once all that is due has been done, oldest first. */
async function allViews({host, storage, names}: ExportSource): Promise<TournamentView[] | Refusal> {
	const {tournaments} = host.offers.competitions;
	const cause = await tournaments.catchUp();
	// The host has them in memory, but only reading them again tells of a file that it could not read.
	await storage.tournaments.all();
	const damaged = await storage.tournaments.damagedTournaments();
	if (cause !== undefined || damaged.length > 0) {
		return incomplete(
			cause === undefined ? cannotBeRead(damaged) : `a result has yet to be saved, since ${cause}`,
		);
	}

	const views: TournamentView[] = [];
	for (const {tournament} of await tournaments.all()) {
		// An account that has been joined to another is no longer among the players.
		const former = await storage.tournaments.entrantNames(tournament.entrants);
		const nameOf = (player: string): string => names.get(player) ?? former.get(player) ?? player;
		views.push(viewTournament(tournament, {nameOf, revision: 0, hasBegun: (): boolean => true}));
	}

	return views;
}

export async function pairingRows(source: ExportSource): Promise<Row[] | Refusal> {
	const views = await allViews(source);
	return isRefusal(views)
		? views
		: views.flatMap((view) => pairingsJson(view).map((row) => ({tournament: view.name, ...row})));
}

function standingRows({name: tournament, stage, standings, rounds}: TournamentView): Row[] {
	const unplayed = rounds.flat().filter(({state}) => state === 'no-show' || state === 'forfeit');
	return standings.map(({entrant, rank, name, points, tieBreak}) => {
		const own = unplayed.filter(({players}) => players.some((player) => player.entrant === entrant));
		const won = own.filter(
			({players, winner}) => winner !== undefined && players[winner]?.entrant === entrant,
		);
		return {
			tournament,
			rank,
			name,
			points,
			finished: stage === 'finished',
			tieBreak,
			wonByForfeit: won.length,
			lostByForfeit: own.length - won.length,
		};
	});
}

export async function tournamentRows(source: ExportSource): Promise<Row[] | Refusal> {
	const views = await allViews(source);
	return isRefusal(views) ? views : views.flatMap(standingRows);
}
