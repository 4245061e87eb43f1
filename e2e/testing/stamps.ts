export const STAMPS = / <!--.*?-->/g;

export const unstamped = (text: string | null) => (text ?? '').replace(STAMPS, '');
