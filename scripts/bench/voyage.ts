import type {Level} from '../../source/engine/rules/levels.ts';
import {finish} from '../../source/engine/task.ts';
import jobs from '../../source/features/voyage/jobs.ts';
import {type RewardName, rewardNames, rewards} from '../../source/features/voyage/rewards.ts';
import {seaAt, seas} from '../../source/features/voyage/seas.ts';
import {afterChoice, begin, offersAt, rulesAhead} from '../../source/features/voyage/voyage.ts';
import {playSeries} from '../../source/solver/players/self-play.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import type {Row} from './row.ts';
import {sampleOf, times} from './samples.ts';

const voyages = 300;
const gamesPerReward = 100;
const offersPerPort = 1000;
const analyzer = new PositionAnalyzer();

const targets: readonly [level: Level, rank: number, target: string, isMet: (share: number) => boolean][] = [
	['admiral', 1, 'at least 80%', (share): boolean => share >= 0.8],
	['captain', 1, '15% to 40%', (share): boolean => share >= 0.15 && share <= 0.4],
	['cadet', 1, 'under 5%', (share): boolean => share < 0.05],
	['admiral', 5, '25% to 50%', (share): boolean => share >= 0.25 && share <= 0.5],
];

function percent(share: number): string {
	return `${(share * 100).toFixed(1)}%`;
}

/** The same voyages as `simulate --voyage --seed bench`. */
export async function benchVoyages(): Promise<Row[]> {
	return targets.map(([level, rank, target, isMet]) => {
		const sailed = times(voyages, (number) =>
			finish(jobs.voyage(analyzer, {level, rank, seed: `bench ${number}`})),
		);
		const share = sailed.filter(({ending}) => ending === 'home').length / voyages;
		return {
			measure: `Voyages completed, ${level}, rank ${rank}, of ${voyages}`,
			result: percent(share),
			target,
			met: isMet(share),
		};
	});
}

/** The missiles that each reward gives the admiral or saves it, on average, in one sea that it enters unarmed. */
function worthsIn(index: number): Map<RewardName, number> {
	const inPort = {...begin(1), missiles: 500, weapons: {}, legs: times(index, () => ({fired: 0, left: 0}))};
	const costs = (rules: ReturnType<typeof rulesAhead>): number[] =>
		finish(playSeries(analyzer, {rules, level: 'admiral', seed: 'bench', first: 0, games: gamesPerReward}));
	const plain = costs(rulesAhead(inPort));
	const underPar = plain.filter((cost) => cost < seaAt(index).par).length / gamesPerReward;
	return new Map(
		rewardNames.map((name) => {
			const {missiles = 0, prize = 0, weapons, change} = rewards[name];
			const helped = weapons || change ? costs(rulesAhead(afterChoice(inPort, name))) : plain;
			return [name, missiles + prize * underPar + sampleOf(plain).mean - sampleOf(helped).mean];
		}),
	);
}

/** A reward is the best choice of an offer if it is worth the most there. Only the offers that have it count. */
export async function benchRewards(): Promise<Row[]> {
	const ports = times(seas.length - 1, (port) => ({index: port + 1, worths: worthsIn(port + 1)}));
	const offers = ports.flatMap(({index, worths}) =>
		times(offersPerPort, (number) =>
			offersAt(`bench ${number}`, index).sort((a, b) => (worths.get(b) ?? 0) - (worths.get(a) ?? 0)),
		),
	);
	return rewardNames.map((name) => {
		const withIt = offers.filter((offer) => offer.includes(name));
		const share = withIt.filter(([best]) => best === name).length / withIt.length;
		const bySea = ports.map(({worths}) => worths.get(name)?.toFixed(1)).join(' ');
		return {
			measure: `Best choice when offered: ${name} (saves ${bySea})`,
			result: percent(share),
			target: 'at most 60%',
			met: share <= 0.6,
		};
	});
}
