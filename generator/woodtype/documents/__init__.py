"""Books, decks, sheets and kits, composed from the layers below."""
