import {type ReactElement, useCallback} from 'react';
import {classicRules} from '../../../client/classic-names.ts';
import {houseRuleNames} from '../../../client/text/rules.ts';
import {printFleetSetup} from '../../../engine/rules/setup.ts';
import {RulesPreview} from '../../board/rules-preview.tsx';
import {Menu} from '../../components/menu.tsx';
import {Panel} from '../../components/panel.tsx';
import {Screen, usePage} from '../../components/screen.tsx';
import {Paragraph} from '../../components/text.tsx';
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
		<Screen title="Private game" helpTopic="Online">
			{offer && (
				<Panel title={`${offer.name} offers a duel`} width={columns}>
					<Paragraph
						tone="muted"
						width={columns - 4}
						text={`Ships ${printFleetSetup(classicRules(offer.rules).fleet)}; ${houseRuleNames[offer.house]}; ${offer.turnSeconds} seconds a turn.${offer.isPublic ? ' Others may watch.' : ''}`}
					/>
					<Menu items={items} width={columns - 4} />
				</Panel>
			)}
			{offer && <RulesPreview rules={offer.rules} room={{columns, rows: rows - 10}} />}
		</Screen>
	);
}
