import {Box, type DOMElement, measureElement} from 'ink';
import {type ReactElement, useRef, useState} from 'react';
import {Panel} from '../components/panel.tsx';
import {Screen, usePage} from '../components/screen.tsx';
import {Tabs} from '../components/tabs.tsx';
import {Line, Span} from '../components/text.tsx';
import {useKeys} from '../hooks/use-input.ts';
import {clamp, stepOf} from '../keys/key.ts';
import type {Binding, KeyTable} from '../keys/keyboard.ts';
import {describeBindings, everywhere, helpPages} from './help-pages.ts';

const helpKeys = {
	scroll: {keys: ['up', 'down'], label: '↑↓', hint: 'scroll', help: 'Scroll the page.'},
} satisfies KeyTable;

type Props = {
	/** The page to put second, after the keys. With `Battle`, the help opens there. */
	readonly topic?: string;
	/** Those of the screen that the help was opened from. */
	readonly bindings: readonly Binding[];
};

export function Help({topic, bindings}: Props): ReactElement {
	const {columns, rows} = usePage();
	const others = Object.entries(helpPages).sort(([a], [b]) => Number(b === topic) - Number(a === topic));
	const pages = [['Keys here', [...describeBindings(bindings), ...everywhere]] as const, ...others];
	const [{page, scroll}, setPlace] = useState({page: topic === 'Battle' ? 1 : 0, scroll: 0});
	const [title = '', terms = []] = pages[page] ?? [];
	const content = useRef<DOMElement>(null);
	const height = rows - 7;
	useKeys(helpKeys, {
		scroll(key): void {
			const most = content.current ? measureElement(content.current).height - height : 0;
			setPlace({page, scroll: clamp(scroll + (stepOf(key)?.rows ?? 0), 0, most)});
		},
	});

	return (
		<Screen title="Help" hasHelp={false}>
			<Tabs
				names={pages.map(([name]) => name)}
				current={page}
				width={columns}
				onChange={(turned): void => setPlace({page: turned, scroll: 0})}
			/>
			<Panel title={title} width={columns}>
				<Box height={height} overflowY="hidden" alignItems="flex-start">
					<Box ref={content} flexDirection="column" marginTop={-scroll}>
						{terms.map(([term, meaning]) => (
							<Box key={meaning} flexShrink={0}>
								<Box width={11} flexShrink={0}>
									<Line tone="accent">{term}</Line>
								</Box>
								<Box width={columns - 15}>
									<Span>{meaning}</Span>
								</Box>
							</Box>
						))}
					</Box>
				</Box>
			</Panel>
		</Screen>
	);
}
