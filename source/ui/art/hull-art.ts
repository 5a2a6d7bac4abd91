import type {Tone} from '../theme.ts';
import type {Hull, Shape} from './scene.ts';

type Part = 'deck' | 'edge' | 'fitting';

/** The part of a ship at a point. `along` counts from the middle of the bow's cell, and `across` from the keel. */
type Plan = (along: number, across: number) => Part | undefined;

type Fitting = 'gun' | 'bridge' | 'funnel' | 'island' | 'runway';

/** What stands at each joint between two cells, from the bow, by the ship's length. Longer ships are carriers. */
const fittings: readonly (readonly Fitting[])[] = [
	[],
	[],
	['bridge'],
	['gun', 'bridge'],
	['gun', 'bridge', 'funnel'],
];

/** In the smallest square cells a ship that lies across is seen from the side, with its bridge above the deck. */
function sideView(length: number): Plan {
	const end = 4 * (length - 1);
	const isAboveDeck = (along: number): boolean => {
		const fromMiddle = along - end / 2;
		const isBridge = fromMiddle > -0.5 && fromMiddle < Math.min(length, 3.5) - 0.5;
		return isBridge || (length > 2 && Math.abs(along - 2.5) < 0.5);
	};

	// The hull's three rows, by their distance from the middle one.
	const rows = new Map<number, {from: number; to: number; part: Part}>([
		[-1, {from: -2, to: end + 1.5, part: 'deck'}],
		[0, {from: -1, to: end + 1.5, part: 'deck'}],
		[1, {from: -0.5, to: end + 1, part: 'edge'}],
	]);
	return (along, across) => {
		if (across < -1) {
			return isAboveDeck(along) ? 'edge' : undefined;
		}

		const row = rows.get(across);
		return row && along > row.from && along < row.to ? row.part : undefined;
	};
}

function fittingAt(length: number, joint: number): Fitting | undefined {
	if (joint < 0 || joint >= length - 1) {
		return undefined;
	}

	const onCarrier = joint === 2 ? 'island' : 'runway';
	return length < fittings.length ? fittings[length]?.[joint] : onCarrier;
}

/** The plan of each fitting, in which `along` counts from its joint. */
function fittingPlans(pitch: number): Record<Fitting, Plan> {
	const reach = Math.floor(pitch / 4) + 0.4;
	const runway: Plan = (along, across) =>
		Math.abs(across) < 0.5 && Math.abs(along) < 1.4 ? 'fitting' : undefined;
	return {
		runway,
		island: (along, across) => (across < -0.5 && Math.abs(along) < reach ? 'edge' : runway(along, across)),
		bridge: (along, across) => (Math.abs(across) < 1.5 && Math.abs(along) < reach ? 'fitting' : undefined),
		gun(along, across): Part | undefined {
			const isBarrel = Math.abs(across) < 0.5 && along < 0 && -along < pitch / 2 - 1;
			return isBarrel || Math.hypot(across, along) < 1.3 ? 'edge' : undefined;
		},
		funnel(along, across): Part | undefined {
			if (Math.abs(across) < 0.5 && Math.abs(along) < 0.5) {
				return 'edge';
			}

			return Math.abs(across) < 1.5 && Math.abs(along) < 1.4 ? 'fitting' : undefined;
		},
	};
}

function deckPlan(length: number, pitch: number): Plan {
	const plans = fittingPlans(pitch);
	return (along, across) => {
		const joint = Math.floor(along / pitch);
		const fitting = fittingAt(length, joint);
		return (fitting && plans[fitting](along - (joint + 0.5) * pitch, across)) ?? 'deck';
	};
}

function halfBeam(pitch: number): number {
	return pitch > 6 ? (pitch - 3) / 2 : (pitch - 1) / 2;
}

/** From above: a pointed bow, a rounded stern, and with room a gunwale and fittings. */
function topView(length: number, pitch: number): Plan {
	const isSmall = pitch === 4;
	const half = halfBeam(pitch);
	const deck = deckPlan(length, pitch);
	// A small ship needs the water ahead of it for its bow.
	const [tip, end] = [isSmall ? -2.6 : 0.2 - pitch / 2, (length - 0.5) * pitch - 0.5];
	const bow = Math.min((isSmall ? 2.2 : 1.6) * half, (end - tip) * 0.6);
	const isInside = (along: number, across: number): boolean => {
		const taper = 1 - (1 - Math.min(1, (along - tip) / bow)) ** 1.8;
		return (
			along > tip && along < end && Math.abs(across) < half * taper - Math.max(0, 1.1 - (end - along)) * 0.8
		);
	};

	return (along, across) => {
		if (!isInside(along, across)) {
			return undefined;
		}

		if (isSmall) {
			return Math.abs(across) < 0.5 && Math.abs((along % 4) - 1.5) < 1 && along > 0 && along < end - 2
				? 'edge'
				: 'deck';
		}

		// At the middle scale an outline would cover the whole deck, so the hull has a shadow on one side only.
		const isEdge =
			pitch === 6
				? !isInside(along, across + 0.9) && across > 0
				: !isInside(along, Math.abs(across) + 0.9) ||
					!isInside(along + 0.9, across) ||
					!isInside(along - 0.9, across);
		return isEdge ? 'edge' : deck(along, across);
	};
}

/** A bare deck, which is pointed at an end that is known and cut square at one that is not. */
function partView(length: number, pitch: number, ends: NonNullable<Hull['knownEnds']>): Plan {
	const half = halfBeam(pitch);
	const reach = (pitch - 1) / 2;
	const last = (length - 1) * pitch;
	const isInside = (past: number, across: number, isKnown: boolean): boolean =>
		past + (isKnown ? Math.abs(across) : 0) < reach;
	return (along, across) =>
		Math.abs(across) < half &&
		isInside(-along, across, ends.bow) &&
		isInside(along - last, across, ends.stern)
			? 'deck'
			: undefined;
}

/** A hull about the middle of its bow's cell. */
export function hullShape({length, direction, tone, knownEnds}: Hull, pitch: number): Shape {
	const isAcross = direction === 'across' || (length === 1 && !knownEnds);
	const wholeView = isAcross && pitch === 4 ? sideView : topView;
	const plan = knownEnds ? partView(length, pitch, knownEnds) : wholeView(length, pitch);
	const tones: Record<Part, Tone> =
		tone === 'wreck'
			? {deck: tone, edge: 'wreckEdge', fitting: 'wreckFitting'}
			: {deck: tone, edge: 'hullEdge', fitting: 'fitting'};
	return (x, y) => {
		const part = isAcross ? plan(x, y) : plan(y, x);
		return part && tones[part];
	};
}
