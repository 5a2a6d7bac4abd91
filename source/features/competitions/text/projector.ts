import type {RulesNamer} from '../../../client/text/rules.ts';
import {inColumns} from '../../../common/columns.ts';
import {count} from '../../../engine/notation/notation.ts';
import {titleOf} from '../../../engine/rules/setup.ts';
import type {ProjectorView} from '../protocol/projector.ts';
import {describeTournamentTerms} from './tournaments.ts';

/** The rules and the length: `3 games of Classic in 20 minutes`. */
export function describeTerms(
	{tournament, games, rules, minutes}: ProjectorView,
	nameRules: RulesNamer,
): string {
	if (tournament) {
		return describeTournamentTerms(tournament, nameRules);
	}

	const length = minutes === undefined ? '' : ` in ${count(minutes, 'minute')}`;
	return `${count(games, 'game')} of ${nameRules(rules)}${length}`;
}

/** The projector in lines, for where there is no terminal. */
export function printProjector(view: ProjectorView): string[] {
	const {pin, webAddress, sshCommand, name, phase, rows, tournament} = view;
	const state = {waiting: 'waiting to start', playing: 'under way', over: 'over'}[phase];
	return [
		...(pin && !pin.isLocked && phase !== 'over'
			? [
					`PIN: ${pin.digits}`,
					...(webAddress ? [`Address: ${webAddress}`] : []),
					...(sshCommand ? [`SSH: ${sshCommand}`] : []),
				]
			: []),
		`${name}: ${describeTerms(view, titleOf)}, ${state}.`,
		...inColumns(
			tournament && phase !== 'waiting'
				? tournament.standings.map(({rank, name: player, points}) => [`${rank}.`, player, String(points)])
				: rows.map(({rank, name: pupil, mark}) => [
						rank === undefined ? '-' : `${rank}.`,
						pupil,
						mark?.toFixed(1) ?? '',
					]),
		),
	];
}

/** What the admin reads after leaving the projector, which ends nothing. */
export function describeLeaving({name, phase, tournament}: ProjectorView): string[] {
	if (phase === 'over') {
		return [];
	}

	const typed = /^[\p{L}\p{N}_.-]+$/u.test(name) ? name : `"${name}"`;
	return [
		`${name} is still ${tournament ? 'on' : 'open'}.`,
		`To show it again: battleship admin projector ${typed}`,
		...(tournament ? [] : [`To end it: battleship admin event close ${typed}`]),
	];
}
