import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Countdown} from '../../../ui/components/countdown.tsx';
import {Span} from '../../../ui/components/text.tsx';
import {useShell, useWatchPart} from '../../../ui/context.ts';
import {useKeys} from '../../../ui/hooks/use-input.ts';
import {useCommand} from '../../../ui/hooks/use-work.ts';
import {shownName} from '../../../ui/mode-names.ts';
import {describeOffer, describeTerms} from '../text.ts';
import type {OfferView} from '../views.ts';
import {offerKeys} from './keys.ts';

/**
 * An offer of a duel, or a wait for one. Its one key is used by no screen, so whatever the
 * player was typing goes where it was meant to.
 */
export function OfferLine({offer}: {offer: OfferView | null}): ReactNode {
	const {session, status} = useShell();
	const run = useCommand();
	function ask(): void {
		const answer = (accepts: boolean) => (): void =>
			run(session.send(offer ? {type: 'answer', offer: offer.id, accepts} : {type: 'stopWaiting'}));
		if (offer && !offer.hasAgreed) {
			status.ask(`Play ${offer.opponent}: ${describeTerms(offer, shownName)}?`, answer(true), answer(false));
		} else {
			status.ask(`Stop waiting for ${offer?.opponent ?? 'an opponent'}?`, answer(false));
		}
	}

	const isAsked = offer?.hasAgreed === false;
	const hasQuestion = useWatchPart(status, ({question}) => question !== undefined);
	// An offer lapses soon, so its key works even in the middle of a line of chat.
	const isTyping = useWatchPart(status, ({field}) => field !== undefined);
	useKeys(
		offerKeys,
		{answer: isAsked && ask, stop: !isAsked && ask},
		isAsked && isTyping && !hasQuestion ? 'focus' : 'widget',
	);
	return (
		offer &&
		!hasQuestion && (
			<Box columnGap={1} flexWrap="wrap">
				<Span tone={isAsked ? 'good' : 'muted'}>{`${describeOffer(offer)}${isAsked ? ':' : ''}`}</Span>
				{isAsked && <Span tone="good">press + to answer</Span>}
				<Countdown until={offer.until} />
			</Box>
		)
	);
}
