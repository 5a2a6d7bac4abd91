import {Box} from 'ink';
import {type ReactElement, useMemo} from 'react';
import {classicRules} from '../../client/classic-names.ts';
import {describeRules} from '../../client/text/rules.ts';
import {type Fleet, placementProblem, type Ship} from '../../engine/fleet/fleet.ts';
import {viewEvidence, type WatersView} from '../../engine/game/view.ts';
import {allLocations} from '../../engine/location.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {weaponsOf} from '../../engine/rules/weapons.ts';
import type {Size} from '../../terminal/terminal.ts';
import {largestScale, sizeOf} from '../art/geometry.ts';
import {scatter} from '../art/pixels.ts';
import {type Piece, PieceRows} from '../components/pieces.tsx';
import {wrapped} from '../components/rows.ts';
import {Paragraph} from '../components/text.tsx';
import {Board} from './board.tsx';
import {fleetRows} from './fleet.ts';
import {sceneOf} from './scenes.ts';
import {capitalised} from './weapons.ts';

const narrowestWords = 30;

/** Some way that the fleet could lie, found at once: scattered, or else packed, or else as much of it as fits. */
function exampleFleet(rules: Rules): Fleet {
	const placements = allLocations(rules).flatMap((bow) =>
		(['across', 'down'] as const).map((direction) => ({bow, direction})),
	);
	const scattered = [...placements.entries()]
		.sort(([a], [b]) => scatter(a, 7) - scatter(b, 7))
		.map(([, placement]) => placement);
	const lay = (order: typeof placements): Fleet => {
		const laid: Ship[] = [];
		for (const kind of rules.fleet.toSorted((a, b) => b.length - a.length)) {
			const placement = order.find(
				(place) => !placementProblem(rules, {...kind, ...place, sunk: false}, laid),
			);
			laid.push(...(placement ? [{...kind, ...placement, sunk: false}] : []));
		}

		return laid;
	};

	const fleet = lay(scattered);
	return fleet.length === rules.fleet.length ? fleet : lay(placements);
}

/** `Sonar 3, Strike 2` */
function describeStock(rules: Rules): string {
	return weaponsOf(rules)
		.map((weapon) => `${capitalised(weapon)} ${rules.weapons?.[weapon]}`)
		.join(', ');
}

function shipsUnder(waters: WatersView, room: Size, board: Size): Piece[][] {
	const rows = room.rows - board.rows;
	return fleetRows(waters, room.columns, rows).slice(1, rows + 1);
}

type Props = {
	readonly rules: Rules;
	readonly room: Size;
	readonly shows?: 'board' | 'words' | 'both';
	readonly purpose?: string;
};

/** Rules as a board with an example of their fleet, and in words, as far as there is room. */
export function RulesPreview({rules: given, room, shows = 'both', purpose}: Props): ReactElement {
	const rules = useMemo(() => classicRules(given), [given]);
	const boardRoom = {columns: room.columns - (shows === 'both' ? narrowestWords + 2 : 0), rows: room.rows};
	const scale = shows === 'words' ? undefined : largestScale(rules, boardRoom);
	const waters = useMemo(() => viewEvidence({rules, shots: []}), [rules]);
	const scene = useMemo(
		() => scale && sceneOf({...waters, fleet: exampleFleet(rules)}),
		[rules, waters, scale],
	);
	const width = room.columns - (scale ? sizeOf(rules, scale).columns + 2 : 0) - 2;
	const [, ...ships] = room.rows > 8 ? fleetRows(waters, width, room.rows - 2) : [];

	return (
		<Box gap={2} alignItems="flex-start" marginLeft={shows === 'board' ? 0 : 1}>
			{scene && scale && (
				<Box flexDirection="column" flexShrink={0}>
					<Board scene={scene} scale={scale} />
					{shows === 'board' && <PieceRows rows={shipsUnder(waters, room, sizeOf(rules, scale))} />}
				</Box>
			)}
			{shows !== 'board' && (
				<Box flexDirection="column" width={width}>
					<PieceRows rows={ships} />
					{shows === 'both' && <PieceRows rows={wrapped(describeStock(rules), width, 'accent')} />}
					<Paragraph text={purpose} width={width} />
					<PieceRows rows={wrapped(describeRules(rules), width, 'muted')} />
				</Box>
			)}
		</Box>
	);
}
