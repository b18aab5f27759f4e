"""All that is printed: the parts, the files that they go in, and the folder of those files."""
