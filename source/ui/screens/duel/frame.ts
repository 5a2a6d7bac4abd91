import {describeTimeTo} from '../../../client/text/correspondence.ts';
import {peopleAt, scoreAt} from '../../../client/text/match.ts';
import {otherSide} from '../../../engine/rules/rules.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {textWidth} from '../../../terminal/output/text-width.ts';
import {shownName} from '../../mode-names.ts';

/** `1216 v 1184` in a rated duel, in the order of the title, and the score between the two. */
function describeStanding(view: GameView, isNarrow: boolean): string[] {
	const ratings = peopleAt(view).map(({rating}) => rating);
	const score = scoreAt(view);
	return [
		...(view.policy.match?.forRating && ratings.some(Boolean)
			? [ratings.map((rating) => rating ?? 'guest').join(' v ')]
			: []),
		...(score ? [isNarrow ? `${score.won}-${score.lost}` : `won ${score.won}, lost ${score.lost}`] : []),
	];
}

function describeTimeLeft({dueBy, ending}: GameView, now: number | undefined): string | undefined {
	return dueBy === undefined || now === undefined || ending ? undefined : describeTimeTo(dueBy, now);
}

/** What the player has at stake: the rating, the time that is left, or why the duel does not count. */
function describeStakes(view: GameView, now: number | undefined): string | undefined {
	const {policy, unranked, hinted} = view;
	if (unranked) {
		const cost = hinted && policy.countsAsDuel && unranked !== 'guest' ? 'only a loss counts' : 'not counted';
		return `${cost} (${unranked})`;
	}

	const rating = policy.match?.forRating ? 'rated' : 'unrated';
	return describeTimeLeft(view, now) ?? (policy.isShared ? rating : undefined);
}

/** What the placing and the battle say in the frame around them. */
export function duelHeading(
	view: GameView,
	width: number,
	/** Given where the time left to a deadline is to be shown. */
	now?: number,
): {title: string; note?: string; helpTopic: string} {
	const {rules, names, side, policy, unranked} = view;
	const isNarrow = width < 70;
	const standing = describeStanding(view, isNarrow);
	if (policy.sharesKeyboard || side === undefined) {
		return {
			title: `${policy.sharesKeyboard ? `${shownName(rules)}:` : 'Watching'} ${names.join(' v ')}`,
			note: standing[0],
			helpTopic: 'Duels',
		};
	}

	const stakes = describeStakes(view, now);
	const isCrowded = isNarrow && unranked && standing.length > 0;
	const note =
		[...(stakes && !isCrowded ? [stakes] : []), ...standing].join(isNarrow ? ' ' : ' · ') || undefined;
	const against = `v ${names[otherSide(side)]}`;
	const whole = `${policy.arrangedFor ?? shownName(rules)} ${against}`;
	return {title: textWidth(whole + (note ?? '')) < width ? whole : against, note, helpTopic: 'Duels'};
}
