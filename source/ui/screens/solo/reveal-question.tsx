import type {ReactElement} from 'react';
import {revealQuestion} from '../../../client/actions.ts';
import {describeRules} from '../../../client/text/rules.ts';
import {titleOf} from '../../../engine/rules/setup.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {Panel} from '../../components/panel.tsx';
import {Screen, usePage} from '../../components/screen.tsx';
import {Ask} from '../../components/status-line.tsx';
import {Line, Paragraph} from '../../components/text.tsx';
import {useShell} from '../../context.ts';
import {useCommand} from '../../hooks/use-work.ts';

/** Asked before the board is drawn, so that no key that was meant for a shot can answer it. */
export function RevealQuestion({view}: {view: GameView}): ReactElement {
	const {session, navigation} = useShell();
	const run = useCommand();
	const {columns} = usePage();
	return (
		<Screen title={titleOf(view.rules)}>
			<Panel title="Before you begin" width={columns}>
				<Paragraph width={columns - 4} text={describeRules(view.rules)} />
				<Line />
				<Ask
					width={columns - 4}
					text={revealQuestion}
					onAnswer={(shown): void => run(session.send({type: 'reveal', game: view.id, shown}))}
					onBack={navigation.leaveGame}
				/>
			</Panel>
		</Screen>
	);
}
