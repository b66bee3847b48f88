"""The live preview: a server that watches the sources, and workers that keep them warm."""
