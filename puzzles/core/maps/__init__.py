"""Maps to search: their ground, their file formats, and the settings of a search on one."""
