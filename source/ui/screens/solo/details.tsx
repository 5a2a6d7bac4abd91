import type {ReactElement} from 'react';
import type {LiveView} from '../../../client/live-view.ts';
import {derived} from '../../../common/observable.ts';
import type {WatersView} from '../../../engine/game/view.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {fleetRows, fleetStrip} from '../../board/fleet.ts';
import {legendPieces} from '../../board/heat.ts';
import type {BoardLayout} from '../../board/layout.ts';
import {Details, detailsWidth, weaponRows} from '../../board/lone-board.tsx';
import type {Firing} from '../../board/use-firing.ts';
import {blankRow, headingPieces, wrapped} from '../../components/rows.ts';
import {missileCounterLine, missileCounterRows, shownCounters} from '../../missile-counters.ts';
import type {Piece} from '../../piece.ts';
import {gameOverRows} from './game-over.ts';

const leastLogRows = 3;

/** The result of a game that is over, with the lines to share if it has any. */
export function endRows(
	view: GameView,
	layout: BoardLayout,
	shareLines: readonly string[],
	hasLettering: boolean,
): Piece[][] {
	const {side} = layout;
	const width = detailsWidth(layout);
	const share = shareLines.flatMap((line) => wrapped(line, width, 'good'));
	if (side.columns === 0) {
		return [...gameOverRows(view, width, false), ...share];
	}

	const waters = view.waters[1];
	const sharing = share.length > 0 ? [headingPieces('Share', width, 'c copies it'), ...share, blankRow] : [];
	const top = [...gameOverRows(view, width, hasLettering), blankRow, ...sharing];
	const fleet = fleetRows(waters, width, side.rows - top.length - 1, true);
	return [...top, ...fleet, missileCounterLine(shownCounters(waters), width), blankRow].slice(0, side.rows);
}

type Props = {readonly view: LiveView; readonly layout: BoardLayout; readonly firing: Firing};

/** The fleet, the counters and the log of a game in play. */
export function PlayDetails({view, layout, firing: {hints, arming}}: Props): ReactElement {
	const {rules, policy, toBeat = 0} = view;
	const width = detailsWidth(layout);
	const hasSide = layout.side.columns > 0;
	const room = Math.max(0, (hasSide ? layout.side.rows : layout.below - 1) - weaponRows(layout, arming));
	const legend = hints.map ? [legendPieces(rules, hints.map.odds)] : [];
	let panel: {stamp: string; rows: Piece[][]} | undefined;

	function rowsBeside(now: WatersView): Piece[][] {
		const counters = [
			blankRow,
			...missileCounterRows(shownCounters(now), toBeat, width, rules.missiles, policy.stage && 'Expert'),
			...legend,
		];
		// Most shots leave the fleet's panel as it was.
		const stamp = `${now.sunk} ${now.fleet && now.counters.fired}`;
		if (panel?.stamp !== stamp) {
			panel = {stamp, rows: fleetRows(now, width, room - counters.length - leastLogRows - 1)};
		}

		return [...panel.rows, ...counters, blankRow];
	}

	function rowsBelow(now: WatersView): Piece[][] {
		return [...legend, missileCounterLine(shownCounters(now), width), ...fleetStrip(now, width)];
	}

	const waters = derived(view.latest, (now) => now.waters[1]);
	const rows = derived(waters, (now) => (hasSide ? rowsBeside(now) : rowsBelow(now)).slice(0, room));
	return <Details layout={layout} waters={waters} rows={rows} arming={arming} />;
}
