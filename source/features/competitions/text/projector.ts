import {inColumns} from '../../../common/columns.ts';
import type {ProjectorView} from '../protocol/projector.ts';

/** The projector in lines, for where there is no terminal. */
export function printProjector({
	pin,
	webAddress,
	sshCommand,
	name,
	terms,
	phase,
	rows,
	tournament,
}: ProjectorView): string[] {
	const state = {waiting: 'waiting to start', playing: 'under way', over: 'over'}[phase];
	return [
		...(pin && !pin.isLocked && phase !== 'over'
			? [
					`PIN: ${pin.digits}`,
					...(webAddress ? [`Address: ${webAddress}`] : []),
					...(sshCommand ? [`SSH: ${sshCommand}`] : []),
				]
			: []),
		`${name}: ${terms}, ${state}.`,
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
