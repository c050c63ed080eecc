"""Let the strong model read what the local reader declines, into the same typed form.

Import nothing here: `relevant` is loaded during Home Assistant's start, and the rest of this package is not.
"""
