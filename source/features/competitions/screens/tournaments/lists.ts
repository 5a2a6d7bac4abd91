import {capitalize} from '../../../../client/text/coach.ts';
import {count} from '../../../../engine/notation/notation.ts';
import {fitText, textWidth} from '../../../../terminal/output/text-width.ts';
import {headingPieces} from '../../../../ui/components/rows.ts';
import type {Piece} from '../../../../ui/piece.ts';
import type {Tone} from '../../../../ui/theme.ts';
import type {PairingView, PlayerState, TournamentView} from '../../protocol/tournaments.ts';
import {describeTournamentRound, ordinal} from '../../text/tournaments.ts';
import type {Column, Row} from './columns.ts';
import {spaces, widthOf} from './columns.ts';

/** `own` is the entrant whose name stands out. */
export type Viewer = {readonly view: TournamentView; readonly own?: number};

const stateNotes: Readonly<Record<PlayerState, string>> = {
	playing: '',
	out: '',
	absent: 'away',
	withdrawn: 'left',
	removed: 'left',
	merged: 'left',
};

export function longestName({standings}: TournamentView): number {
	return Math.max(4, ...standings.map(({name}) => textWidth(name)));
}

export function entrantsColumn({view, own}: Viewer, width: number): Column {
	const nameWidth = Math.min(width, longestName(view) + 2);
	const perRow = Math.floor(width / nameWidth);
	const names = view.standings.map(
		({entrant, name}): Piece => ({
			text: fitText(name, nameWidth),
			tone: entrant === own ? 'accent' : 'plain',
		}),
	);
	const rows = Array.from({length: Math.ceil(names.length / perRow)}, (_, row) =>
		names.slice(row * perRow, (row + 1) * perRow),
	);
	return {
		width,
		top: [headingPieces('Players', width, String(view.players))],
		rows: rows.length > 0 ? rows : [[{text: 'Nobody has entered yet.', tone: 'muted'}]],
	};
}

export function tableColumn({view, own}: Viewer, width: number): Column {
	const {standings, format} = view;
	const rankWidth = String(view.players).length + 1;
	const figures = (points: string | number, tieBreak: string | number): string =>
		`${String(points).padStart(7)}${format === 'knockout' ? '' : String(tieBreak).padStart(10)}`;
	const nameWidth = width - rankWidth - 1 - figures('', '').length;
	const rows = standings.map(({entrant, rank, name, points, tieBreak, state}): Row => {
		const note = stateNotes[state] && ` (${stateNotes[state]})`;
		const othersTone = note ? 'muted' : 'plain';
		const tone = entrant === own ? 'accent' : othersTone;
		const text = fitText(fitText(name, nameWidth - note.length).trimEnd() + note, nameWidth);
		const all = figures(points, tieBreak);
		return [
			{text: `${String(rank).padStart(rankWidth)} `, tone: entrant === own ? tone : 'muted'},
			{text, tone},
			{text: all.slice(0, 7), tone: tone === 'plain' ? 'strong' : tone},
			{text: all.slice(7), tone: 'muted'},
		];
	});
	const ownRank = standings.find(({entrant}) => entrant === own)?.rank;
	const labels: Row = [{text: figures('Points', 'Tie-break').padStart(width), tone: 'muted'}];
	return {
		width,
		rows,
		top: [headingPieces('Table', width, ownRank === undefined ? '' : `you are ${ordinal(ownRank)}`), labels],
	};
}

const pairingNotes: Readonly<Record<PairingView['state'], string>> = {
	waiting: 'waiting',
	playing: 'playing',
	played: '',
	bye: '',
	admin: 'ruled',
	forfeit: 'forfeit',
	'no-show': 'no-show',
};

/** What follows the first name of a pairing. */
function verbOf({players, winner}: PairingView): string {
	if (players.length > 1) {
		return winner === undefined ? '  v   ' : ' beat ';
	}

	return winner === undefined ? ' sits out' : ' has a bye';
}

/** The viewer's own game comes first, and then those that are still on. */
export function roundColumn({view, own}: Viewer, round: number, width: number): Column {
	const isOn = ({state}: PairingView): boolean => state === 'playing' || state === 'waiting';
	const isOwn = ({players}: PairingView): boolean => players.some(({entrant}) => entrant === own);
	const pairings = (view.rounds[round - 1] ?? [])
		.filter(({players}) => players.length > 0)
		.sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)) || Number(isOn(b)) - Number(isOn(a)));
	const nameWidth = Math.min(longestName(view), Math.floor((width - ' beat  playing'.length) / 2));
	const rows = pairings.map((pairing): Row => {
		const {players, state, winner} = pairing;
		const [firstTone, secondTone]: [Tone, Tone] =
			winner === undefined ? ['plain', 'plain'] : ['strong', 'muted'];
		const [one, other] = (winner === 1 ? players.toReversed() : players).map(
			({entrant, name}, place): Piece => {
				const tone = place === 0 ? firstTone : secondTone;
				return {text: fitText(name, nameWidth), tone: entrant === own ? 'accent' : tone};
			},
		);
		const pair: Row = [one ?? spaces(0), {text: verbOf(pairing), tone: 'muted'}, other ?? spaces(0)];
		return [
			...pair,
			{
				text: pairingNotes[state].padStart(width - widthOf(pair)),
				tone: state === 'playing' ? 'good' : 'muted',
			},
		];
	});
	const left = pairings.filter(isOn).length;
	return {
		width,
		rows,
		top: [
			headingPieces(
				capitalize(describeTournamentRound(view, round)),
				width,
				left > 0 ? `${count(left, 'game')} to go` : '',
			),
		],
	};
}
