/** Reads a list to its end. `next` gives the place of the page after one, unless it is the last. */
export async function everyPage<Page, Place>(
  read: (place?: Place) => Promise<Page>,
  next: (page: Page) => Place | null | undefined,
): Promise<Page[]> {
  const pages: Page[] = [];
  let place: Place | undefined;
  do {
    const page = await read(place);
    pages.push(page);
    place = next(page) ?? undefined;
  } while (place !== undefined);
  return pages;
}
