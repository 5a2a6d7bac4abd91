import {count, printSigned} from '../../engine/notation/notation.ts';
import type {MistakeKind} from '../../solver/types.ts';
import type {Drill, RoundSummary, TrainingStanding} from './protocol.ts';
import {roundLength} from './protocol.ts';

/** Each fits after "What costs you most:". */
const mistakeNames: Readonly<Record<MistakeKind, string>> = {
	repeat: 'firing at a cell twice',
	'no-room': 'firing where no ship fits',
	'left-damaged': 'leaving a damaged ship',
	'wrong-end': 'misreading a damaged ship',
	'long-odds': 'searching in unlikely water',
};

export const topicNames: Readonly<Record<Drill['topic'], string>> = {
	own: 'from one of your games',
	searching: 'searching',
	finishing: 'finishing a ship',
	touching: 'ships that touch',
	'last-ship': 'the last ship',
};

/** `Position 3 of 10: finishing a ship, level 2` */
export function describeDrill({number, topic, level}: Drill): string {
	return `Position ${number} of ${roundLength}: ${topicNames[topic]}${level ? `, level ${level}` : ''}`;
}

/** `Rating 175 (+50). Streak 3, best 5.` */
function describeRating({standing: {rating, streak, bestStreak}, ratingBefore}: RoundSummary): string {
	const change = rating === ratingBefore ? '' : ` (${printSigned(rating - ratingBefore, 0)})`;
	return `Rating ${rating}${change}. Streak: ${streak} right in a row, and ${bestStreak} at best.`;
}

export function describeRound(summary: RoundSummary): string[] {
	const {right, ownMistakesLeft, costliest, isSaved} = summary;
	return [
		`You got ${right} of ${roundLength} right.`,
		costliest
			? `What costs you most: ${mistakeNames[costliest.kind]} (${count(costliest.mistakes, 'time')}).`
			: [],
		ownMistakesLeft > 0 ? `${count(ownMistakesLeft, 'mistake')} of your own will come back.` : [],
		describeRating(summary),
		isSaved ? [] : 'Your progress is not saved.',
	].flat();
}

export function describeStanding({rating, streak}: TrainingStanding): string {
	return `rating ${rating} · streak ${streak}`;
}
