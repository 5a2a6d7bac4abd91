import type {Tone} from '../theme.ts';
import {scatter} from './pixels.ts';
import type {Shape, Tile} from './scene.ts';

// A cell's `radius` is the distance from its middle to the middle of its outermost pixels.

function disc(radius: number, tone: Tone): Shape {
	return (x, y) => (Math.hypot(x, y) <= radius + 0.5 ? tone : undefined);
}

/** A hollow in the water, a shade darker than the sea. */
function hollow(radius: number, tone: Tone): Shape {
	const [wide, high] = [0.5 * radius + 1.25, 0.45 * radius + 0.55];
	// A mark's row of text is the middle pixel and the one above it.
	return (x, y) => ((x / wide) ** 2 + ((y + 0.5) / high) ** 2 <= 1 ? tone : undefined);
}

/** How far a fire reaches above its middle at `x`, which is different in each cell. */
function flameHeight(radius: number, seed: number, x: number): number {
	return radius + 1.9 - Math.abs(x) * (radius === 1 ? 0.3 : 0.75) - scatter(seed, Math.floor(2 * x)) * 1.5;
}

/** A fire in a cell too small for a round one. */
function smallFire(seed: number): Shape {
	return (x, y) => {
		const side = Math.abs(x);
		if (y > 1 || side >= (y === 1 ? 1 : 1.5)) {
			return undefined;
		}

		if (y >= -1) {
			return 'hit';
		}

		if (side < 0.5) {
			return y >= -2 ? 'glow' : undefined;
		}

		return -y <= flameHeight(1, seed, x) ? 'flame' : undefined;
	};
}

/** A round blaze with tongues that lick upwards. */
function fire(radius: number, seed: number): Shape {
	return (x, y) => {
		const distance = Math.hypot(x, y * (y < 0 ? 0.75 : 1)) / (radius + 0.5);
		const isInside = y < 0 ? -y <= flameHeight(radius, seed, x) && Math.abs(x) < radius + 0.5 : distance <= 1;
		if (!isInside) {
			return undefined;
		}

		if (distance <= 0.66) {
			return 'hit';
		}

		return distance <= 0.9 ? 'flame' : 'glow';
	};
}

/** Which of the cells round an island are land too, by their offsets. */
type IsLand = (columns: number, rows: number) => boolean;

/** An island's bands of colour, from the sea inwards, each with the distance inland at which it begins, in pixels. */
type Shores = readonly (readonly [from: number, tone: Tone])[];

const wideShores: Shores = [
	[-0.5, 'shallows'],
	[0.45, 'sand'],
	[1.7, 'land'],
];
const narrowShores: Shores = [
	[-0.2, 'sand'],
	[0.7, 'land'],
];

/** Woods and grass inside a beach, with shallows round it. It reaches out to meet the land beside it. */
function land(radius: number, seed: number, isLand: IsLand): Shape {
	const half = radius + 1;
	const shores = radius > 1 ? wideShores : narrowShores;
	return (x, y) => {
		const [across, down] = [Math.sign(x), Math.sign(y)];
		const [joinsAcross, joinsDown] = [isLand(across, 0), isLand(0, down)];
		const [offX, offY] = [joinsAcross ? 0 : Math.abs(x), joinsDown ? 0 : Math.abs(y)];
		const isBay = joinsAcross && joinsDown && !isLand(across, down);
		const fromMiddle = isBay ? Math.min(Math.abs(x), Math.abs(y)) : Math.hypot(offX, offY);
		const roughness = radius > 1 ? 0.5 * Math.sin(0.9 * x + seed) * Math.cos(0.8 * y + 2 * seed) : 0;
		const inland = half - fromMiddle + roughness;
		const isWooded = inland > 2.2 && Math.hypot(x, y) > 1.5 && scatter(seed + y, Math.round(x)) < 0.35;
		return isWooded ? 'wood' : shores.findLast(([from]) => inland > from)?.[1];
	};
}

export function tileShape(
	{shape, tone}: Tile,
	radius: number,
	seed: number,
	isLand: IsLand,
): Shape | undefined {
	switch (shape) {
		case 'splash':
			return hollow(radius, tone);
		case 'ripple':
			return disc(radius, tone);
		case 'fire':
			return radius === 1 ? smallFire(seed) : fire(radius, seed);
		case 'block':
			return (x, y) => (Math.max(Math.abs(x), Math.abs(y)) < radius + 0.5 ? tone : undefined);
		case 'land':
			return land(radius, seed, isLand);
		case 'none':
			return undefined;
	}
}
