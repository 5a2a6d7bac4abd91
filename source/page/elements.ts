/** An element of page.html. */
export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
	return document.getElementById(id) as Kind;
}

export function onSubmit(form: HTMLElement, action: () => void): void {
	form.addEventListener('submit', (event) => {
		event.preventDefault();
		action();
	});
}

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
