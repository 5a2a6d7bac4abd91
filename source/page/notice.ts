import {element} from './elements.ts';

let timer: number | undefined;

/** Shows a sentence across the top of the page: for some seconds, or until the next. */
export function showNotice(text: string, seconds?: number): void {
	const notice = element('notice');
	clearTimeout(timer);
	timer = seconds === undefined ? undefined : setTimeout(() => showNotice(''), seconds * 1000);
	// A screen reader would say it again at each attempt to reconnect.
	if (notice.textContent !== text) {
		notice.textContent = text;
	}
}
