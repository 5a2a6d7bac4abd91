import type {Grade, Judgement, Odds} from '../types.ts';

/** A shot of less quality than this is a mistake, unless the admiral would fire it. */
export const goodQuality = 0.75;

/** The least quality that earns each grade; anything lower is a blunder. */
const gradeFloors: readonly (readonly [Grade, number])[] = [
	['best', 1],
	['good', goodQuality],
	['inaccurate', 0.35],
];

/** As many as there are cells beside one hit. */
const mostClearAnswers = 4;

/** A shot's chance as a share of the chance of the shot that it is graded against, from 0 to 1. */
export function qualityOf({
	chance,
	standardChance,
	weapon,
}: Pick<Judgement, 'chance' | 'standardChance' | 'weapon'>): number {
	return weapon?.quality ?? (chance === 0 ? 0 : chance / standardChance);
}

export function gradeOf(quality: number): Grade {
	return gradeFloors.find(([, floor]) => quality >= floor)?.[0] ?? 'blunder';
}

/**
 * Whether a few cells are clearly better than all other uncertain ones. On an empty board dozens are good.
 */
export function isClear({chances, best}: Odds): boolean {
	const risks = chances.filter((chance) => chance > 0 && chance < 1);
	const top = Math.max(0, ...risks);
	return best !== undefined && risks.filter((risk) => risk >= goodQuality * top).length <= mostClearAnswers;
}

const multiples = [
	'twice',
	...'three four five six seven eight nine ten'.split(' ').map((n) => `${n} times`),
];

/** `three times`, `1.6 times` or `24 times` */
export function printRatio(ratio: number): string {
	const rounded = Number(ratio.toFixed(ratio < 10 ? 1 : 0));
	return multiples[rounded - 2] ?? `${rounded} times`;
}
