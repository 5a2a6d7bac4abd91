import {type ReactElement, useMemo} from 'react';
import type {Odds} from '../../../client/text/analysis.ts';
import {addressedSide, nameOf} from '../../../client/text/results.ts';
import {still} from '../../../common/observable.ts';
import {otherSide, type Side, sides} from '../../../engine/rules/rules.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {fitText, textWidth} from '../../../terminal/output/text-width.ts';
import {sizeOf} from '../../art/geometry.ts';
import {bannerHeight, bannerRows} from '../../art/lettering.ts';
import {fleetStrip} from '../../board/fleet.ts';
import {legendPieces} from '../../board/heat.ts';
import {type DuelLayout, frameRows} from '../../board/layout.ts';
import {Log} from '../../board/log.tsx';
import type {Entry} from '../../board/log-lines.ts';
import type {Arming} from '../../board/use-arming.ts';
import {WeaponBar} from '../../board/weapon-bar.tsx';
import {weaponLine} from '../../board/weapons.ts';
import {type Piece, PieceRows} from '../../components/pieces.tsx';
import {useAppearance} from '../../context.ts';
import {missileCounterLine, shownCounters} from '../../missile-counters.ts';
import {isVictory} from './ending.ts';

const widestLabel = 7;

/** Both sides' shots in the order that they were fired. */
function duelEntries(view: GameView): Entry[] {
	const names = sides.map((side) => nameOf(view, side));
	const width = Math.min(widestLabel, Math.max(...names.map(textWidth)));
	const own = addressedSide(view);
	const left = sides.map((side) => [...view.waters[otherSide(side)].shots]);
	return view.shooters.flatMap((side) => {
		const shot = left[side]?.shift();
		const sinking = side === own || own === undefined ? 'SANK THEIR' : 'SANK YOUR';
		return shot ? [{shot, label: fitText(names[side] ?? '', width), sinking}] : [];
	});
}

/** The room for the details, which is under the first board or under the second. */
type DetailsRoom = {
	readonly columns: number;
	readonly rows: number;
	/** From its top to the keys. Messages take the last of these. */
	readonly rowsToKeys: number;
	/** What has no room here goes in the screen's footer. */
	readonly hasTurnLine: boolean;
	readonly hasChat: boolean;
};

export function detailsRoom(
	{rules}: GameView,
	{page, board, side, below, second, hasLogBelow}: DuelLayout,
): DetailsRoom {
	const above = second && !hasLogBelow ? sizeOf(rules, second) : board;
	const rows = hasLogBelow ? below : side.rows - above.rows - 1;
	const rowsToKeys = page.rows - frameRows - above.rows;
	return {
		columns: (hasLogBelow ? page : side).columns,
		rows,
		rowsToKeys,
		hasTurnLine: rows > 1,
		hasChat: rows >= 4,
	};
}

function fleetLabel(view: GameView, owner: Side): string {
	const own = addressedSide(view);
	if (own === undefined) {
		const width = Math.min(widestLabel, Math.max(...view.names.map(textWidth)));
		return fitText(`${nameOf(view, owner)}:`, width + 1);
	}

	return owner === own ? 'Yours ' : 'Theirs';
}

/** What the opponent has left, or for a watcher what both have. */
function otherWeaponRows(view: GameView, width: number): Piece[][] {
	const isShown = (user: Side): boolean => user !== view.side && view.weapons[user].length > 0;
	return sides
		.filter((user) => view.phase === 'battle' && isShown(user))
		.map((user) => {
			const label = fleetLabel(view, user);
			return [{text: label, tone: 'muted'}, ...weaponLine(view.weapons[user], width - textWidth(label))];
		});
}

type Props = {
	readonly view: GameView;
	readonly layout: DuelLayout;
	readonly room: DetailsRoom;
	/** Whose waters the first board shows. */
	readonly shown: Side;
	readonly showsOwnFleet: boolean;
	readonly odds: Odds | undefined;
	readonly arming: Arming;
	readonly turnLine: ReactElement;
	readonly chat: Piece[][];
	/** How many rows of messages stand above the keys. */
	readonly messageRows: number;
};

/** From the top: the turn, the player's weapons, the chat, the fleets, the counters and the log, as far as there is room. */
export function DuelDetails(props: Props): ReactElement {
	const {view, layout, room, shown, showsOwnFleet, odds, arming, turnLine, chat, messageRows} = props;
	const {rules, waters} = view;
	const {characters} = useAppearance();
	const width = room.columns;
	const entries = useMemo(() => still(duelEntries(view)), [view]);
	const chatRows = room.hasChat ? chat : [];
	const freeRows = Math.min(room.rows, room.rowsToKeys - messageRows) - chatRows.length;
	const hasBanner = isVictory(view) && characters !== 'ascii' && freeRows >= bannerHeight;
	const hasBar = arming.statuses.length > 0 && view.side !== undefined && view.phase === 'battle';
	const topRows = hasBanner ? bannerHeight : Number(room.hasTurnLine) + Number(hasBar);
	const owners = layout.second && showsOwnFleet ? [shown, otherSide(shown)] : [shown];
	// The turn and the latest two results matter more than the figures.
	const reservedRows = Math.max(1, topRows) + 2;
	const figures = [
		...(odds ? [legendPieces(rules, odds)] : []),
		...owners.flatMap((owner) => fleetStrip(waters[owner], width, layout.second && fleetLabel(view, owner))),
		missileCounterLine(shownCounters(waters[shown]), width),
		...otherWeaponRows(view, width),
	].slice(0, Math.max(0, freeRows - reservedRows));
	const rows = [...chatRows, ...figures];
	return (
		<>
			{hasBanner ? <PieceRows rows={bannerRows('VICTORY', width)} /> : room.hasTurnLine && turnLine}
			{hasBar && <WeaponBar arming={arming} width={width} />}
			<PieceRows rows={rows} />
			<Log rules={rules} entries={entries} width={width} rows={room.rows - rows.length - topRows} />
		</>
	);
}
