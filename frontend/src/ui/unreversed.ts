/** A right-to-left override in a name would turn the 12 after it into 21. */
export const unreversed = (text: string) => text.replace(/[\u202a-\u202e\u2066-\u2069]/g, "");
