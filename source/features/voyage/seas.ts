import type {Location} from '../../engine/location.ts';
import type {Setup, ShipKind} from '../../engine/rules/rules.ts';

export type Sea = Pick<Setup, 'fleet' | 'apart' | 'sinking'> & {
	readonly name: string;
	readonly story: string;
	/** Its rows, with a space between. `#` is an island, and `:` a sandbank, which is one only at low tide. */
	readonly map: string;
	/** What the chart draws near it. */
	readonly scenery: string;
	/** The missiles that the admiral needs on average, with no weapon and no reward. */
	readonly par: number;
	/** The missiles that the port beyond it gives, at the first rank. */
	readonly supplies: number;
};

function ship(name: string, length: number): ShipKind {
	return {name, letter: name.charAt(0), length};
}

const cutter = ship('Cutter', 2);
const destroyer = ship('Destroyer', 2);
const frigate = ship('Frigate', 3);
const submarine = ship('Submarine', 3);
const tanker = ship('Tanker', 4);
const battleship = ship('Battleship', 4);
const carrier = ship('Aircraft Carrier', 5);

export const seas: readonly Sea[] = [
	{
		name: 'Gull Bay',
		story: 'Three raiders wait just outside the harbour.',
		map: '##.... #..... ...... ...... ...... .....#',
		scenery: 'v  v',
		fleet: [battleship, frigate, cutter],
		apart: false,
		sinking: 'wreck',
		par: 16,
		supplies: 21,
	},
	{
		name: 'The Narrows',
		story: 'A long strait, where a torpedo runs far.',
		map: ':###:::... ::........ .......... .......... ........:: ...:::###:',
		scenery: '░▲▲▲▲▲░',
		fleet: [battleship, submarine, destroyer],
		apart: false,
		sinking: 'name',
		par: 22,
		supplies: 21,
	},
	{
		name: 'Pirate Keys',
		story: 'Small boats hide among the islets, and trust nobody.',
		map: '...:.#:. .#:..... .:....:# ...#:... ...:.... #:..:#.. .....:.. ..#:...#',
		scenery: '▲ ░▲  ▲',
		fleet: [frigate, cutter, cutter, cutter],
		apart: true,
		sinking: 'wreck',
		par: 25,
		supplies: 31,
	},
	{
		name: 'The Fog',
		story: 'You hear each hit, but never see a ship go down.',
		map: ':::::... :::..... ::...... :....... .......: ......:: .....::: ....::::',
		scenery: '≈≈≈≈≈≈≈',
		fleet: [ship('Ghost', 5), battleship, frigate, submarine],
		apart: false,
		sinking: 'silent',
		par: 29,
		supplies: 27,
	},
	{
		name: 'The Atoll',
		story: 'A ring of coral, round a shallow lagoon.',
		map: ':.......: ......... ...##:... ..#:::#.. ..#:::#.. ..::::#.. ...###... ......... :.......:',
		scenery: '░▲ ○ ▲░',
		fleet: [battleship, frigate, submarine, destroyer],
		apart: false,
		sinking: 'name',
		par: 29,
		supplies: 36,
	},
	{
		name: 'Convoy Lane',
		story: 'Five big ships steam through open water.',
		map: '.....::::# .......::: ........:: .......... .......... .......... ::........ :::....... #::::.....',
		scenery: '◄■■ ◄■■',
		fleet: [carrier, tanker, tanker, tanker, frigate],
		apart: false,
		sinking: 'wreck',
		par: 36,
		supplies: 39,
	},
	{
		name: 'The Deep',
		story: 'The Leviathan lies between you and home.',
		map: '.......... ..::...... .::::..... ..:#:..... .......... .......... .....:#:.. .....::::. ......::.. ..........',
		scenery: '~^~^~o',
		fleet: [ship('Leviathan', 7), battleship, frigate, submarine, destroyer],
		apart: false,
		sinking: 'name',
		par: 42,
		supplies: 0,
	},
];

/** By its place on the route, from 0. */
export function seaAt(index: number): Sea {
	const sea = seas[index];
	if (!sea) {
		throw new Error(`The voyage has no sea ${index + 1}`);
	}

	return sea;
}

export function cellsMarked({map}: Sea, mark: '#' | ':'): Location[] {
	return map
		.split(' ')
		.flatMap((line, row) => [...line].flatMap((cell, column) => (cell === mark ? {row, column} : [])));
}

export function setupOf(sea: Sea): Setup {
	const {map, fleet, apart, sinking} = sea;
	return {
		rows: map.split(' ').length,
		columns: map.indexOf(' '),
		islands: cellsMarked(sea, '#'),
		fleet,
		apart,
		sinking,
		repeat: 'free',
		remembersShots: true,
		offersReveal: false,
	};
}
