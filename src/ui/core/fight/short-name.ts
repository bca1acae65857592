const MOST_LETTERS = 11;

/** For a crowded line: "Hildegard Stone" is Hildegard, but a River troll stays one, and a Raider keeps its number. */
export const shortName = (name: string): string =>
  name.length > MOST_LETTERS ? name.replace(/(?<=^(?!The |Sir |Old )\S{4,})(?:(?: the| of)? \p{Lu}\S*)+$/u, '') : name;
