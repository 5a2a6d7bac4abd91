import {count} from '../../engine/notation/notation.ts';
import type {Drill, RoundSummary} from '../../protocol/training/views.ts';
import {roundLength} from '../../protocol/training/views.ts';
import {mistakeNames} from '../../solver/types.ts';

const topicNames: Readonly<Record<Drill['topic'], string>> = {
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

export function describeRound({right, ownMistakesLeft, costliest, levels, isSaved}: RoundSummary): string[] {
	return [
		`You got ${right} of ${roundLength} right.`,
		costliest
			? `What costs you most: ${mistakeNames[costliest.kind]} (${count(costliest.mistakes, 'time')}).`
			: [],
		ownMistakesLeft > 0 ? `${count(ownMistakesLeft, 'mistake')} of your own will come back.` : [],
		`Levels: ${levels.map(({topic, level}) => `${topicNames[topic]} ${level}`).join(', ')}.`,
		isSaved ? [] : 'Your progress is not saved.',
	].flat();
}
