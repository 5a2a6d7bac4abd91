// How each weapon looks. What it does is in engine/rules/weapons.ts.
import type {Direction} from '../../engine/fleet/placement.ts';
import type {WeaponName} from '../../engine/rules/weapons.ts';
import type {SparkFrame} from './scene.ts';

type WeaponPicture = {
	/** Marks the open cells in its reach. */
	symbol(direction: Direction | undefined): string;
	/** What one cell of its reach shows, before any splash or fire there. */
	frames(isAimedAt: boolean, direction: Direction | undefined): readonly SparkFrame[];
	/** How many frames each cell begins after the one before it. */
	readonly stagger: number;
};

/** A thin ring, `cells` from the middle. */
function ping(cells: number): SparkFrame {
	return {
		tone: 'sonar',
		flanks: cells < 0.7 ? '()' : '  ',
		shape: (radius, tone) => (x, y) =>
			Math.abs(Math.hypot(x, y) - cells * 2 * (radius + 1)) < 0.55 ? tone : undefined,
	};
}

const pings = [0.3, 0.55, 0.8, 1.05, 1.3].map(ping);
const echo: readonly SparkFrame[] = [
	{tone: 'sounded', flanks: '  '},
	{tone: 'sounded', flanks: '  '},
	{tone: 'sonar', flanks: '()'},
	{tone: 'sonar', flanks: '()'},
];

/** A shell that dives from the upper right, and is still `cells` away. */
function shell(cells: number, flanks: string): SparkFrame {
	return {
		tone: 'glow',
		flanks,
		shape: (radius, tone) => (x, y) => {
			const behind = -y - cells * 2 * (radius + 1);
			if (Math.abs(x + y / 2) > 0.6 || behind < -1 || behind > radius + 1) {
				return undefined;
			}

			return behind < radius / 2 ? tone : 'flame';
		},
	};
}

const dive = [shell(0.9, "''"), shell(0.45, '\\/'), shell(0, '><')];

/** A torpedo as it passes a cell, and then the bubbles of its wake. */
function run(direction: Direction | undefined): SparkFrame[] {
	const isDown = direction === 'down';
	const along =
		(isLit: (ahead: number, aside: number, radius: number) => boolean): SparkFrame['shape'] =>
		(radius, tone) =>
		(x, y) => {
			const [ahead, aside] = isDown ? [y, x] : [x, y + 0.5];
			return Math.abs(ahead) <= radius + 1 && isLit(ahead, aside, radius) ? tone : undefined;
		};

	const body = along((ahead, aside, radius) => Math.abs(aside) < Math.min(1, radius + 1.4 - ahead));
	const wake = (spread: number): SparkFrame['shape'] =>
		along((ahead, aside) => Math.abs(Math.abs(aside) - spread) <= 0.5 && Math.floor(ahead) % 2 === 0);
	return [
		{tone: 'glow', flanks: isDown ? '\\/' : '=>', shape: body},
		{tone: 'splash', flanks: isDown ? '||' : '==', shape: wake(0.4)},
		{tone: 'splash', flanks: isDown ? '::' : '--', shape: wake(1.4)},
	];
}

export const weaponPictures: Readonly<Record<WeaponName, WeaponPicture>> = {
	sonar: {symbol: () => '○', frames: (isAimedAt) => (isAimedAt ? pings : echo), stagger: 0},
	strike: {symbol: () => '×', frames: () => dive, stagger: 0.5},
	torpedo: {
		symbol: (direction) => (direction === 'down' ? '▼' : '►'),
		frames: (_, direction) => run(direction),
		stagger: 0.7,
	},
};
