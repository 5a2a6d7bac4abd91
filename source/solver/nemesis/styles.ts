import type {Fleet} from '../../engine/fleet/fleet.ts';
import type {PlacementId} from '../../engine/fleet/placement.ts';
import {placementsWithin} from '../../engine/fleet/placement.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {hasTrait, type ShipPlace, shipPlacesOf, traits} from './traits.ts';

/**
 * A habit of placing ships. By length, then by placement: how many times as often it chooses that placement
 * as a uniform draw does.
 */
export type Style = ReadonlyMap<number, Float64Array>;

export type WeightedStyle = {readonly style: Style; readonly weight: number};

/** The most past fleets that count. */
export const fleetsRemembered = 20;
/**
 * How many times as often a style may choose a placement with its trait. A trait that can be avoided also
 * gets the inverse of each.
 */
const traitStrengths = [4, 20, 200];
/**
 * The styles that reuse earlier placements: the share of ships that do, and the factor by which each older
 * game counts less.
 */
const reuses = [
	{share: 0.3, recency: 0.9},
	{share: 0.7, recency: 0.9},
	{share: 0.98, recency: 0.9},
	{share: 0.98, recency: 0.1},
];
/** The starting weight of each kind of style. */
const priors = {uniform: 0.5, traits: 0.35, reuse: 0.15};
/** The chance that a person takes up a new style between two games. */
const styleChangeChance = 0.04;

/** By length of ship: all of its placements. */
type PlacementsByLength = ReadonlyMap<number, readonly PlacementId[]>;

/** `appealsOf` gives a figure for each of a length's placements, in any unit. */
function styleOf(
	placementsByLength: PlacementsByLength,
	appealsOf: (length: number, placements: readonly PlacementId[]) => number[],
): Style {
	const style = new Map<number, Float64Array>();
	for (const [length, placements] of placementsByLength) {
		const appeals = appealsOf(length, placements);
		const mean = appeals.reduce((sum, appeal) => sum + appeal, 0) / placements.length;
		const weights = new Float64Array(Math.max(0, ...placements) + 1);
		for (let index = 0; index < placements.length; index++) {
			weights[placements[index] as PlacementId] = (appeals[index] as number) / mean;
		}

		style.set(length, weights);
	}

	return style;
}

function traitStyles(rules: Rules, placementsByLength: PlacementsByLength): Style[] {
	return traits.flatMap((trait) => {
		const holding = new Map(
			[...placementsByLength].map(([length, placements]) => [
				length,
				placements.map((placement) => hasTrait(rules, trait, {length, placement})),
			]),
		);
		return [...traitStrengths, ...(trait.avoided ? traitStrengths.map((strength) => 1 / strength) : [])].map(
			(strength) =>
				styleOf(
					placementsByLength,
					(length) => holding.get(length)?.map((holds) => (holds ? strength : 1)) ?? [],
				),
		);
	});
}

function reuseStyles(
	placementsByLength: PlacementsByLength,
	past: readonly (readonly ShipPlace[])[],
): Style[] {
	return reuses.map(({share, recency}) =>
		styleOf(placementsByLength, (length, placements) => {
			const uses = new Map<PlacementId, number>();
			let all = 0;
			for (const [game, places] of past.entries()) {
				const weight = recency ** (past.length - 1 - game);
				for (const {placement} of places.filter((place) => place.length === length)) {
					uses.set(placement, (uses.get(placement) ?? 0) + weight);
					all += weight;
				}
			}

			return placements.map(
				(placement) => (1 - share) / placements.length + (share * (uses.get(placement) ?? 0)) / (all || 1),
			);
		}),
	);
}

function likelihood(style: Style, places: readonly ShipPlace[]): number {
	return places.reduce((product, {length, placement}) => product * (style.get(length)?.[placement] ?? 1), 1);
}

/**
 * The styles that a person may use next, each weighted by how well it predicted their past fleets. The
 * uniform style is first.
 */
export function learnStyles(rules: Rules, fleets: readonly Fleet[]): WeightedStyle[] {
	const past = fleets.slice(-fleetsRemembered).map((fleet) => shipPlacesOf(rules, fleet));
	const placementsByLength = new Map(
		rules.fleet.map(({length}) => [length, placementsWithin(rules, length)]),
	);
	const ofTraits = traitStyles(rules, placementsByLength);
	const uniform = styleOf(placementsByLength, (_, placements) => placements.map(() => 1));
	const stylesAfter = (games: number): Style[] => [
		uniform,
		...ofTraits,
		...reuseStyles(placementsByLength, past.slice(0, games)),
	];
	const start = [
		priors.uniform,
		...ofTraits.map(() => priors.traits / ofTraits.length),
		...reuses.map(() => priors.reuse / reuses.length),
	];

	let weights = start;
	for (const [game, places] of past.entries()) {
		const fits = stylesAfter(game).map(
			(style, index) => (weights[index] as number) * likelihood(style, places),
		);
		const total = fits.reduce((sum, fit) => sum + fit);
		weights = fits.map(
			(fit, index) => ((1 - styleChangeChance) * fit) / total + styleChangeChance * (start[index] as number),
		);
	}

	return stylesAfter(past.length).map((style, index) => ({style, weight: weights[index] as number}));
}
