import type {Fleet} from '../../engine/fleet.ts';
import type {Rules} from '../../engine/rules.ts';
import {type Berth, berthLimit} from '../berth.ts';
import {allBerths, hasTrait, type Lie, liesOf, traits} from './traits.ts';

/** A way to place ships. By length, then by berth: how many times as often as a uniform placer it is chosen. */
export type Style = ReadonlyMap<number, Float64Array>;

export type Belief = {readonly style: Style; readonly weight: number};

/** The most past fleets that count. */
export const fleetsRemembered = 20;
/** How strongly a style may like a trait. One that can be shunned also has the inverse of each. */
const likings = [4, 20, 200];
/** For a style that goes back to old berths: the share of ships that do, and how much each game back counts. */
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

function styleOf(rules: Rules, appeal: (lie: Lie, berths: readonly Berth[]) => number): Style {
	const lengths = new Set(rules.fleet.map(({length}) => length));
	return new Map(
		[...lengths].map((length) => {
			const berths = allBerths(rules, length);
			const weights = new Float64Array(berthLimit(rules));
			for (const berth of berths) {
				weights[berth] = appeal({length, berth}, berths);
			}

			const mean = weights.reduce((sum, weight) => sum + weight) / berths.length;
			return [length, weights.map((weight) => weight / mean)];
		}),
	);
}

function traitStyles(rules: Rules): Style[] {
	return traits.flatMap((trait) =>
		[...likings, ...(trait.shunned ? likings.map((liking) => 1 / liking) : [])].map((liking) =>
			styleOf(rules, (lie) => (hasTrait(rules, trait, lie) ? liking : 1)),
		),
	);
}

function reuseStyles(rules: Rules, past: readonly (readonly Lie[])[]): Style[] {
	return reuses.map(({share, recency}) => {
		const uses = past.flatMap((lies, game) =>
			lies.map((lie) => ({...lie, weight: recency ** (past.length - 1 - game)})),
		);
		return styleOf(rules, ({length, berth}, berths) => {
			let all = 0;
			let here = 0;
			for (const use of uses) {
				all += use.length === length ? use.weight : 0;
				here += use.length === length && use.berth === berth ? use.weight : 0;
			}

			return (1 - share) / berths.length + (share * here) / (all || 1);
		});
	});
}

function likelihood(style: Style, lies: readonly Lie[]): number {
	return lies.reduce((product, {length, berth}) => product * (style.get(length)?.[berth] ?? 1), 1);
}

/** The styles that a person may use next, each weighed by how well it foretold their fleets. Uniform is first. */
export function learnStyles(rules: Rules, fleets: readonly Fleet[]): Belief[] {
	const past = fleets.slice(-fleetsRemembered).map((fleet) => liesOf(rules, fleet));
	const ofTraits = traitStyles(rules);
	const uniform = styleOf(rules, () => 1);
	const stylesAfter = (games: number): Style[] => [
		uniform,
		...ofTraits,
		...reuseStyles(rules, past.slice(0, games)),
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
