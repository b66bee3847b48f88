"""index.html: everything in a build, with pictures of its pages and how to print it."""
