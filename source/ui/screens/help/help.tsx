import {Box} from 'ink';
import {type ReactElement, useState} from 'react';
import {Panel} from '../../components/panel.tsx';
import {Screen, usePage} from '../../components/screen.tsx';
import {Scroll} from '../../components/scroll.tsx';
import {Tabs} from '../../components/tabs.tsx';
import {Line, Paragraph} from '../../components/text.tsx';
import {useTerminal} from '../../context.ts';
import type {Binding} from '../../keys/keyboard.ts';
import {useFeatures} from '../../screens-part.ts';
import {forDevice} from './devices.ts';
import {describeBindings, everywhere, helpPages, howToPlay} from './pages.ts';

type Props = {
	/** The page to put second, after the keys. With `howToPlay`, the help opens there. */
	readonly topic?: string;
	/** Those of the screen that the help was opened from. */
	readonly bindings: readonly Binding[];
};

export function Help({topic, bindings}: Props): ReactElement {
	const {columns, rows} = usePage();
	const {capabilities} = useTerminal();
	const ofFeatures = useFeatures().flatMap(({help = {}}) => Object.entries(help));
	const others = [...Object.entries(helpPages), ...ofFeatures].sort(
		([a], [b]) => Number(b === topic) - Number(a === topic),
	);
	const pages = [['Keys here', [...describeBindings(bindings), ...everywhere]] as const, ...others];
	const [page, setPage] = useState(topic === howToPlay ? 1 : 0);
	const [title = '', terms = []] = pages[page] ?? [];
	return (
		<Screen title="Help" hasHelp={false}>
			<Tabs names={pages.map(([name]) => name)} current={page} width={columns} onChange={setPage} />
			<Panel title={title} width={columns}>
				<Scroll key={page} rows={rows - 7}>
					{forDevice(terms, capabilities).map(([term, meaning]) => (
						<Box key={meaning} flexShrink={0}>
							<Box width={11} flexShrink={0}>
								<Line tone="accent">{term}</Line>
							</Box>
							<Box width={columns - 15}>
								<Paragraph text={meaning} width={columns - 15} />
							</Box>
						</Box>
					))}
				</Scroll>
			</Panel>
		</Screen>
	);
}
