import {otherSide} from '../../../engine/rules.ts';
import {titleOf} from '../../../engine/setup.ts';
import type {GameView} from '../../../play/views.ts';

/** What the placing and the battle say in the frame around them. */
export function duelHeading({rules, names, side, policy, unranked, hinted}: GameView): {
	title: string;
	note?: string;
	helpTopic: string;
} {
	if (policy.sharesKeyboard || side === undefined) {
		return {
			title: `${policy.sharesKeyboard ? `${titleOf(rules)}:` : 'Watching'} ${names.join(' v ')}`,
			helpTopic: 'Duels',
		};
	}

	const standing =
		hinted && policy.countsAsDuel && unranked !== 'guest' ? 'only a loss counts' : 'not counted';
	const note = unranked ? `${standing} (${unranked})` : policy.match?.forRating ? 'rated' : undefined;
	return {title: `${titleOf(rules)} v ${names[otherSide(side)]}`, note, helpTopic: 'Duels'};
}
