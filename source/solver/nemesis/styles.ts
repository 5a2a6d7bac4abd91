import type {Fleet} from '../../engine/fleet/fleet.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import type {PlacementId} from '../position/placement-id.ts';
import {allPlacements, hasTrait, type Lie, liesOf, traits} from './traits.ts';

/** A way to place ships. By length, then by placement: how many times as often as a uniform placer it is chosen. */
export type Style = ReadonlyMap<number, Float64Array>;

export type Belief = {readonly style: Style; readonly weight: number};

/** The most past fleets that count. */
export const fleetsRemembered = 20;
/** How strongly a style may like a trait. One that can be shunned also has the inverse of each. */
const likings = [4, 20, 200];
/** For a style that goes back to old placements: the share of ships that do, and how much each game back counts. */
const reuses = [
	{share: 0.3, recency: 0.9},
	{share: 0.7, recency: 0.9},
	{share: 0.98, recency: 0.9},
	{share: 0.98, recency: 0.1},
];
/** The starting weight of each kind of style. */
const priors = {uniform: 0.5, traits: 0.35, reuse: 0.15};
/** The chance that a person takes up a new style between two games. */
const fickleness = 0.04;

/** By length of ship: all of its placements. */
type Harbour = ReadonlyMap<number, readonly PlacementId[]>;

/** `appealsOf` gives a figure for each of a length's placements, in any unit. */
function styleOf(
	harbour: Harbour,
	appealsOf: (length: number, placements: readonly PlacementId[]) => number[],
): Style {
	const style = new Map<number, Float64Array>();
	for (const [length, placements] of harbour) {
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

function traitStyles(rules: Rules, harbour: Harbour): Style[] {
	return traits.flatMap((trait) => {
		const holding = new Map(
			[...harbour].map(([length, placements]) => [
				length,
				placements.map((placement) => hasTrait(rules, trait, {length, placement})),
			]),
		);
		return [...likings, ...(trait.shunned ? likings.map((liking) => 1 / liking) : [])].map((liking) =>
			styleOf(harbour, (length) => holding.get(length)?.map((holds) => (holds ? liking : 1)) ?? []),
		);
	});
}

function reuseStyles(harbour: Harbour, past: readonly (readonly Lie[])[]): Style[] {
	return reuses.map(({share, recency}) =>
		styleOf(harbour, (length, placements) => {
			const uses = new Map<PlacementId, number>();
			let all = 0;
			for (const [game, lies] of past.entries()) {
				const weight = recency ** (past.length - 1 - game);
				for (const {placement} of lies.filter((lie) => lie.length === length)) {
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

function likelihood(style: Style, lies: readonly Lie[]): number {
	return lies.reduce((product, {length, placement}) => product * (style.get(length)?.[placement] ?? 1), 1);
}

/** The styles that a person may use next, each weighed by how well it foretold their fleets. Uniform is first. */
export function learnStyles(rules: Rules, fleets: readonly Fleet[]): Belief[] {
	const past = fleets.slice(-fleetsRemembered).map((fleet) => liesOf(rules, fleet));
	const harbour = new Map(rules.fleet.map(({length}) => [length, allPlacements(rules, length)]));
	const ofTraits = traitStyles(rules, harbour);
	const uniform = styleOf(harbour, (_, placements) => placements.map(() => 1));
	const stylesAfter = (games: number): Style[] => [
		uniform,
		...ofTraits,
		...reuseStyles(harbour, past.slice(0, games)),
	];
	const start = [
		priors.uniform,
		...ofTraits.map(() => priors.traits / ofTraits.length),
		...reuses.map(() => priors.reuse / reuses.length),
	];

	let weights = start;
	for (const [game, lies] of past.entries()) {
		const fits = stylesAfter(game).map(
			(style, index) => (weights[index] as number) * likelihood(style, lies),
		);
		const total = fits.reduce((sum, fit) => sum + fit);
		weights = fits.map(
			(fit, index) => ((1 - fickleness) * fit) / total + fickleness * (start[index] as number),
		);
	}

	return stylesAfter(past.length).map((style, index) => ({style, weight: weights[index] as number}));
}
