"""The kinds of file that Woodtype reads, by the ends of their names."""

YAML = (".yaml", ".yml")
NEAR_YAML = (*YAML, ".yaml.txt", ".yml.txt")  # Notepad adds the last two
DATA = (".json", *YAML)

DELIMITED = (".csv", ".tsv", ".tab", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
LOOSE_DECKS = (*DATA, *DELIMITED, *WORKBOOKS)
DECKS = tuple(suffix for suffix in LOOSE_DECKS if suffix != ".txt")  # in a game

PICTURE_TYPES = {
    ".svg": "image/svg+xml",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".bmp": "image/bmp",
    ".tiff": "image/tiff",
    ".tif": "image/tiff",
}
PICTURES = tuple(PICTURE_TYPES)

MARKDOWN = (".md", ".markdown")  # in a game
LOOSE_MARKDOWN = (*MARKDOWN, ".mdown", ".mkd")
