import {type ReactElement, useCallback} from 'react';
import {describeMatch} from '../../../client/text/rules.ts';
import {RulesPreview} from '../../board/rules-preview.tsx';
import {Menu} from '../../components/menu.tsx';
import {Panel} from '../../components/panel.tsx';
import {Screen, usePage} from '../../components/screen.tsx';
import {Span} from '../../components/text.tsx';
import {useShell} from '../../context.ts';
import {useLoaded} from '../../hooks/use-work.ts';
import {useOpenGame} from '../game/use-open-game.ts';

/** A private game's rules, to look at before joining it. */
export function Invitation({code}: {code: string}): ReactElement {
	const {session, navigation} = useShell();
	const {columns, rows} = usePage();
	const open = useOpenGame();
	const offer = useLoaded(useCallback(() => session.send({type: 'preview', code}), [session, code]));
	const items = [
		{label: 'Join', onSelect: (): void => open({type: 'join', code})},
		{label: 'No, thanks', onSelect: navigation.back},
	];
	return (
		<Screen title="Private game" helpTopic="Lobby">
			{offer && (
				<Panel title={`${offer.name} offers a duel`} width={columns}>
					<Span tone="muted">
						With {describeMatch(offer)}.{offer.isPublic && ' Others may watch.'}
					</Span>
					<Menu items={items} width={columns - 4} />
				</Panel>
			)}
			{offer && <RulesPreview isDuel rules={offer.rules} room={{columns, rows: rows - 10}} />}
		</Screen>
	);
}
