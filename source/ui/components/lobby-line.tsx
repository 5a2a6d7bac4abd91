import {Box} from 'ink';
import type {ReactElement} from 'react';
import {describeOffer, describeTerms} from '../../client/text/lobby.ts';
import type {OfferView} from '../../protocol/lobby/views.ts';
import {longestChat} from '../../protocol/lobby/views.ts';
import {useShell} from '../context.ts';
import {useKeys} from '../hooks/use-input.ts';
import {useCommand} from '../hooks/use-work.ts';
import {offerKeys} from '../keys/tables.ts';
import type {Draft} from '../status.ts';
import {Countdown} from './countdown.tsx';
import {Span} from './text.tsx';
import {TextField} from './text-field.tsx';

/**
 * An offer of a duel, or a wait for one. Its one key is used by no screen, so whatever the
 * player was typing goes where it was meant to.
 */
export function OfferLine({offer}: {offer: OfferView | null}): ReactElement | null {
	const {session, status} = useShell();
	const run = useCommand();
	function ask(): void {
		const answer = (accepts: boolean) => (): void =>
			run(session.send(offer ? {type: 'answer', offer: offer.id, accepts} : {type: 'stopWaiting'}));
		if (offer && !offer.hasAgreed) {
			status.ask(`Play ${offer.opponent}: ${describeTerms(offer)}?`, answer(true), answer(false));
		} else {
			status.ask(`Stop waiting for ${offer?.opponent ?? 'an opponent'}?`, answer(false));
		}
	}

	const isAsked = offer?.hasAgreed === false;
	useKeys(offerKeys, {answer: isAsked && ask, stop: !isAsked && ask}, 'widget');
	return (
		offer && (
			<Box columnGap={1} flexWrap="wrap">
				<Span tone={isAsked ? 'good' : 'muted'}>{`${describeOffer(offer)}${isAsked ? ':' : ''}`}</Span>
				{isAsked && <Span tone="good">press + to answer</Span>}
				<Countdown until={offer.until} />
			</Box>
		)
	);
}

/** A line of chat being typed. It outlives a change of screen, or the rest of it would be taken for shots. */
export function ChatField({draft}: {draft: Draft}): ReactElement {
	const {session, status} = useShell();
	const run = useCommand();
	async function send(text: string): Promise<unknown> {
		const refusal =
			text.trim() === '' ? undefined : await session.send({type: 'say', text, game: draft.game});
		return refusal ?? status.setDraft(undefined);
	}

	return (
		<>
			<Span tone="muted">The admin can read chat.</Span>
			<TextField
				label="Say"
				verb="send"
				initial={draft.text}
				columns={longestChat}
				onChange={(text): void => {
					draft.text = text;
				}}
				onSubmit={(text): void => run(send(text))}
				onCancel={(): void => status.setDraft(undefined)}
			/>
		</>
	);
}
