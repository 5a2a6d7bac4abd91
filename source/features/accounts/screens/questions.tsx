import {Box} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import {nameColumns} from '../../../common/player-names.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import {Panel} from '../../../ui/components/panel.tsx';
import {isCramped, Screen, usePage} from '../../../ui/components/screen.tsx';
import {Line, Paragraph} from '../../../ui/components/text.tsx';
import {TextField} from '../../../ui/components/text-field.tsx';
import {useShell} from '../../../ui/context.ts';
import {useKeys} from '../../../ui/hooks/use-input.ts';
import {useCommand} from '../../../ui/hooks/use-work.ts';
import type {KeyTable} from '../../../ui/keys/keyboard.ts';
import {Title} from '../../../ui/menu/title.tsx';
import type {SignIn} from '../sign-in.ts';

type CardProps = {
	readonly title: string;
	readonly text: string;
	/** Below the panel. */
	readonly note?: string;
	readonly children?: ReactNode;
};

/** A screen with one thing to say or ask. */
export function Card({title, text, note, children}: CardProps): ReactElement {
	const page = usePage();
	const width = Math.min(page.columns, 56);
	return (
		<Screen title={title} hasHelp={false}>
			<Box flexDirection="column" alignItems="center">
				<Title width={width} isSmall={isCramped(page)} />
				<Panel title={title} width={width}>
					<Paragraph text={text} width={width - 4} />
					{children && <Line />}
					{children}
				</Panel>
				<Paragraph text={note} width={width} tone="muted" />
			</Box>
		</Screen>
	);
}

type NameProps = Pick<CardProps, 'text' | 'note'> & {
	/** The screen closes once this accepts a name. */
	onName(typed: string): Promise<Refusal | undefined>;
};

export function NameScreen({text, note, onName}: NameProps): ReactElement {
	const {navigation} = useShell();
	const run = useCommand();
	async function submit(typed: string): Promise<Refusal | undefined> {
		const refusal = await onName(typed);
		if (!refusal) {
			navigation.back();
		}

		return refusal;
	}

	return (
		<Card title="Choose a name" text={text} note={note}>
			<TextField
				label="Name"
				verb="choose"
				columns={nameColumns}
				onSubmit={(typed): void => run(submit(typed))}
				onCancel={navigation.back}
			/>
		</Card>
	);
}

export function chooseName(signIn: SignIn): ReactElement {
	const text =
		'A name keeps your games for good, and opens the daily board and the tables. Everybody will see it.';
	return (
		<NameScreen text={text} onName={(typed): Promise<Refusal | undefined> => signIn.chooseName(typed)} />
	);
}

const passKeys = {
	carryOn: {keys: ['enter'], hint: 'carry on', help: 'Go on to the menu.'},
} satisfies KeyTable;

export function NewPassScreen({pass, text}: {readonly pass: string; readonly text: string}): ReactElement {
	useKeys(passKeys, {carryOn: useShell().navigation.back});
	return (
		<Card title="Your pass" text={text}>
			<Line tone="good">{pass}</Line>
		</Card>
	);
}

const answerKeys = {
	yes: {keys: ['y'], hint: 'yes', help: 'Say yes.'},
	no: {keys: ['n'], hint: 'no', help: 'Say no.'},
} satisfies KeyTable;

type YesOrNoProps = Pick<CardProps, 'title' | 'text'> & {onYes(): void};

export function YesOrNoScreen({title, text, onYes}: YesOrNoProps): ReactElement {
	const {navigation} = useShell();
	useKeys(answerKeys, {
		yes(): void {
			onYes();
			navigation.back();
		},
		no: navigation.back,
	});
	return <Card title={title} text={text} />;
}
