import type {Capabilities, ColourDepth} from './terminal.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

/** The variables that describe a terminal, and so the only ones taken from a remote client. */
export const terminalVariables = ['NO_COLOR', 'COLORTERM', 'LC_ALL', 'LC_CTYPE', 'LANG'];

const linuxConsole = /^(screen\.)?linux/;
const decTerminal = /^(screen\.)?vt\d+/;

function colourDepth({NO_COLOR, COLORTERM = '', TERM = '', WT_SESSION, STY}: Environment): ColourDepth {
	if (NO_COLOR || decTerminal.test(TERM) || /^dumb$|-(m|mono)$/.test(TERM)) {
		return 'none';
	}

	if (linuxConsole.test(TERM)) {
		return '16';
	}

	if (
		/^(truecolor|24bit)$/.test(COLORTERM) ||
		/direct|truecolor|kitty|ghostty|alacritty|wezterm|foot/.test(TERM) ||
		WT_SESSION
	) {
		// GNU screen passes on what the terminal around it claims, but misreads 24-bit colour.
		return STY || TERM.startsWith('screen') ? '256' : 'true';
	}

	return TERM.includes('256') ? '256' : '16';
}

/** UTF-8 is assumed unless the locale names another encoding, since SSH clients often send no locale. */
function speaksUnicode({LC_ALL, LC_CTYPE, LANG}: Environment): boolean {
	const locale = LC_ALL || LC_CTYPE || LANG || '';
	const encoding = /\.([^@]+)/.exec(locale)?.[1];
	return encoding === undefined ? !['C', 'POSIX'].includes(locale) : /^utf-?8$/i.test(encoding);
}

export function detectCapabilities(environment: Environment): Capabilities {
	const {TERM = ''} = environment;
	return {
		colours: colourDepth(environment),
		unicode: speaksUnicode(environment) && !decTerminal.test(TERM),
		hasConsoleFont: linuxConsole.test(TERM),
		reportsCursor: TERM !== 'dumb',
	};
}
